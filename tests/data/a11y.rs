use serde_json::json;

use crate::expect;

#[test]
fn images_need_alt_text_and_inputs_need_labels() {
    expect(
        json!({"check": "a11y"}),
        &[
            ("<img src=a alt=\"\"><IMG ALT='Logo'><!-- <img> --><script>'<img>'</script>", "pass: 2 images"),
            ("<p>é\n  <img src=\"a.png\"\n>", "fail: 2:3 <img src=\"a.png\"> lacks alt text"),
            ("<img alt=\" \">", "fail: 1 image"),
            ("<noscript><img></noscript>", "fail"),
            ("<input type=image alt=\"\">", "fail: alt text"),
            ("<label for=a>A</label><input id=a><label>B <select></select></label>", "pass: 2 inputs"),
            ("<input aria-label=A><p id=b>B</p><textarea aria-labelledby='x b'></textarea>", "pass"),
            ("<input type=HIDDEN><input type=submit><input type=button value=Go>", "pass"),
            ("<input placeholder=Name>", "fail: 1 input without a label"),
            ("<label for=a> </label><input id=a>", "fail"),
            ("<label for=other>A <input id=a></label>", "fail"),
            ("<label for=a>A</label><input id=a><input id=a>", "fail: 1 input"),
            ("<label><select><option>A</select></label>", "fail"),
            ("<input aria-labelledby=none>", "fail"),
            ("I could not write the page.", "fail: no HTML"),
            (&"<div>".repeat(100_000), "error: limit of 128"),
        ],
    );
}

#[test]
fn contrast_follows_the_cascade() {
    expect(
        json!({"check": "a11y", "contrast": 4.5}),
        &[
            ("<p style='color:#767676;background:#fff'>a", "pass: 4.54"),
            ("<p style='COLOR: #777'>a", "fail: 4.47, #777777 on #ffffff"),
            ("<div style='background:navy'><p>a", "fail: #000000 on #000080"),
            ("<div style='background:rgb(0 0 0) no-repeat;color:white'><p><b>a", "pass: 21"),
            ("<div style='background:#000;color:#fff'><a href=x>a</a>", "fail: #0000ee"),
            ("<style>/* a{} */ #a{color:#000} p.b{color:#ccc}</style><p id=a class=b>a", "pass"),
            ("<style>p{color:#000} p{color:#ccc}</style><p>a", "fail"),
            ("<style>p{color:#ccc !important}</style><p style='color:#000'>a", "fail"),
            ("<style>p{color:#000} @layer x{#a{color:#ccc}}</style><p id=a>a", "pass"),
            ("<style>a:hover,p{color:#ccc}</style><p>a", "fail"),
            ("<style>:root{--Ink:#ccc} p{color:var(--none, var(--Ink))}</style><p>a", "fail: #cccccc"),
            ("<style>div{color:#000; & p{color:#ccc}}</style><div><p>a", "fail"),
            ("<style>p{color:#000} @media print{p{color:#ccc}}</style><p>a", "pass"),
            ("<style>p{color:#000} @media (max-width:9px){p{color:#ccc}}</style><p>a", "fail: under (max-width:9px)"),
            ("<p style='color:rgba(0,0,0,.3)'>a", "fail"),
            ("<div style='opacity:30%'><p style='color:#000'>a", "fail"),
            ("<p style='color:#000'>a<p hidden style='color:#fff'>b<p style='display:none;color:#fff'>c", "pass"),
            ("<p style='color:#000'>a<p style='background:url(a.png)'>b", "pass: 1 element not measurable"),
            ("<p style='color:#fff;background:linear-gradient(#eee, #fff)'>a", "fail"),
            ("<p>a", "error: no contrast can be measured"),
            ("<link rel=stylesheet href=a.css><p style='color:#fff'>a", "error"),
            ("<style>p{--a:var(--a);color:var(--a)}</style><p>a", "error"),
        ],
    );
    expect(json!({"check": "a11y", "contrast": 21}), &[("<p style='color:#000'>a", "pass")]);
    expect(json!({"check": "a11y", "contrast": 1}), &[("<p>a", "error: above 1")]);
}
