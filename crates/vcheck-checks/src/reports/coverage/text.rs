use super::{Coverage, Unit};
use crate::reports::xml;

pub fn lcov(report: &str, coverage: &mut Coverage) -> Result<(), String> {
    let mut file = None;
    for (index, line) in report.lines().map(str::trim_ascii).enumerate() {
        if let Some(path) = line.strip_prefix("SF:") {
            if file.is_some() {
                return Err(format!("the record before line {} has no end_of_record", index + 1));
            }
            file = Some(coverage.file(path));
        } else if line == "end_of_record" {
            file = None;
        } else if let Some(data) = line.strip_prefix("DA:") {
            let mut fields = data.split([',']);
            match (fields.next().and_then(|line| line.parse().ok()), fields.next().and_then(ran), &mut file) {
                (Some(line), Some(ran), Some(file)) => file.line(line, ran),
                _ => return Err(format!("line {} is no valid DA record", index + 1)),
            }
        }
    }
    file.map_or(Ok(()), |_| Err("it is cut short: its last record has no end_of_record".into()))
}

pub fn go(report: &str, coverage: &mut Coverage) -> Result<(), String> {
    let block = pattern!(r"^(.+):([0-9]{1,9})\.([0-9]{1,9}),([0-9]{1,9})\.[0-9]+ ([0-9]{1,9}) ([0-9]+)$");
    let lines = report.lines().enumerate().skip_while(|(_, line)| !line.starts_with("mode: "));
    for (index, line) in lines.filter(|(_, line)| !line.trim().is_empty() && !line.starts_with("mode: ")) {
        let found =
            block.captures(line.trim_end()).ok_or_else(|| format!("line {} is no Go coverage block", index + 1))?;
        let field = |group: usize| found[group].parse().unwrap_or_default();
        let unit = Unit {
            place: (field(2), field(3)),
            last_line: field(4),
            weight: field(5),
            ran: ran(&found[6]) == Some(true),
        };
        coverage.file(&found[1]).add(unit);
    }
    Ok(())
}

pub fn cobertura(report: &str, coverage: &mut Coverage) -> Result<(), String> {
    let document = xml::parse(report)?;
    if !document.root_element().has_tag_name("coverage") {
        return Err("its XML is not Cobertura's: the root is not <coverage>".into());
    }
    for class in document.descendants().filter(|node| node.has_tag_name("class")) {
        let file = coverage.file(class.attribute("filename").ok_or("a <class> has no filename")?);
        for line in class.descendants().filter(|node| node.has_tag_name("line")) {
            let number = line.attribute("number").and_then(|number| number.parse().ok());
            let (number, ran) =
                number.zip(line.attribute("hits").and_then(ran)).ok_or("a <line> has no number or hits")?;
            file.line(number, ran);
        }
    }
    Ok(())
}

/// Hit counts outgrow 64 bits, and some tools write them as floats.
fn ran(hits: &str) -> Option<bool> {
    hits.parse::<u64>().map(|hits| hits > 0).or_else(|_| hits.parse::<f64>().map(|hits| hits > 0.0)).ok()
}
