//! Figures beside their targets.

use std::fmt;

#[derive(Default)]
pub struct Table(Vec<[String; 4]>);

impl Table {
    pub fn note(&mut self, work: impl ToString, figure: String) {
        self.0.push([work.to_string(), figure, String::new(), String::new()]);
    }

    pub fn judge(&mut self, work: impl ToString, figure: String, target: &str, is_met: bool) {
        self.0.push([work.to_string(), figure, target.into(), if is_met { "met" } else { "MISSED" }.into()]);
    }

    pub fn under(&mut self, work: impl ToString, figure: f64, limit: f64, unit: &str) {
        let places = if figure < 10.0 { 2 } else { 0 };
        self.judge(work, format!("{figure:.places$} {unit}"), &format!("under {limit} {unit}"), figure < limit);
    }

    /// In microseconds. The peer has no figure if it is not installed.
    pub fn race(&mut self, work: impl ToString, ours: f64, (peer, theirs): (&str, Option<f64>)) {
        match theirs {
            Some(theirs) => {
                let figure = format!("{ours:.2} µs; {peer} {theirs:.2} µs; {:.2}x", theirs / ours);
                self.judge(work, figure, "2x", theirs >= 2.0 * ours);
            }
            None => self.note(work, format!("{ours:.2} µs; {peer} is not here")),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let widths = [0, 1, 2].map(|column| self.0.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
        let [first, second, third] = widths;
        self.0.iter().try_for_each(|[work, figure, target, verdict]| {
            let line = format!("{work:first$}  {figure:second$}  {target:third$}  {verdict}");
            writeln!(formatter, "{}", line.trim_end())
        })
    }
}
