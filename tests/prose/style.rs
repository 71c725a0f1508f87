use serde_json::json;

use crate::assert_status;

#[track_caller]
fn case(is: &str, passing: &[&str], failing: &[&str]) {
    assert_status("pass", &json!({"check": "case", "is": is}), passing);
    assert_status("fail", &json!({"check": "case", "is": is}), failing);
}

#[test]
fn upper_and_lower_case_need_a_cased_letter() {
    case("upper", &["ÉTÉ 2º ℹ️!"], &["ÉTé", "123", "日本"]);
    case("lower", &["été 🅰️"], &["éTé", "123"]);
}

#[test]
fn title_case_allows_what_any_style_allows() {
    let passing =
        ["The Lord of the Rings", "Living With an iPhone: A Guide", "Work with `git log` in Node.js", "API FAQ"];
    case(
        "title",
        &passing,
        &["Getting started", "the Hobbit", "Lord Of The Rings", "What It Is for", "GETTING STARTED"],
    );
}

#[test]
fn sentence_case_spares_names() {
    let passing =
        ["Getting started", "Deploy to New York on Monday", "Install Docker", "iPhone tips. Now I use the API"];
    case(
        "sentence",
        &passing,
        &["Getting Started", "getting started", "Fine. then not", "How to Build the Project", "STOP THIS"],
    );
}

#[test]
fn languages_are_told_from_their_neighbours() {
    let texts = [
        ("en", "PLEASE SEND THE REPORT TO ME BY FRIDAY."),
        ("es", "Gracias por su mensaje. El dinero ya está en su cuenta y no hay más cargos."),
        ("pt-BR", "Obrigado pela sua mensagem. O dinheiro já está na sua conta e não há mais cobranças."),
        ("rus", "Мы уже вернули деньги, и они будут на вашем счёте, когда банк это подтвердит."),
        ("bg", "Вече върнахме парите и те ще са във вашата сметка, когато банката потвърди това."),
        ("hi", "यह एक बहुत अच्छी किताब है और मैं इसे आप के साथ पढ़ना चाहता हूँ।"),
        ("mr", "हे एक खूप चांगले पुस्तक आहे आणि मी ते तुमच्याबरोबर वाचणार आहे."),
        ("ne", "यो धेरै राम्रो किताब हो र म पनि यसलाई तपाईंसँग पढ्न चाहन्छु।"),
        ("fa", "این کتاب بسیار خوبی است و من می خواهم آن را با شما بخوانم."),
        ("ur", "یہ ایک بہت اچھی کتاب ہے اور میں اسے آپ کے ساتھ پڑھنا چاہتا ہوں۔"),
        ("ko", "Cloudlift Dashboard에서 설정을 바꿀 수 있습니다. https://example.com/settings/and/more"),
    ];
    for (index, (code, text)) in texts.iter().enumerate() {
        assert_status("pass", &json!({"check": "language", "is": code}), &[text]);
        assert_status("fail", &json!({"check": "language", "is": code}), &[texts[(index + 1) % texts.len()].1]);
    }
}

#[test]
fn a_language_that_cannot_be_told_is_an_error() {
    assert_status("error", &json!({"check": "language", "is": "en", "not": true}), &["OK", "12345 67890 12345"]);
    assert_status(
        "error",
        &json!({"check": "language", "is": "sw"}),
        &["Asante sana kwa ujumbe wako, tutakujibu kesho."],
    );
}
