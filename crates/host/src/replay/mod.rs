//! Replays: the buttons of every tick, as text.

mod recorder;

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Error, Result, anyhow, bail};
use smallkey_abi::Buttons;
use smallkey_core::saves::{SAVE_FILES, SaveFile};
use smallkey_core::{Launch, Machine};
use smallkey_link::{Game, Names};
use smallkey_text::{LanguageId, Tag};

pub use self::recorder::Recorder;
use crate::edit::Edit;
use crate::expectation::Expectation;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    pub header: Header,
    /// How many ticks each set of buttons is held for.
    pub holds: Vec<(u32, Buttons)>,
    /// By how many ticks come before them.
    pub edits: BTreeMap<u64, Vec<Edit>>,
    /// Only `smallkey test` looks at these.
    pub expectations: Vec<Expectation>,
    /// The sum of the holds.
    pub ticks: u64,
}

/// Whatever besides the buttons affects play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    /// What `at` and `flags` do not say comes from this.
    pub preset: Option<String>,
    pub at: Option<String>,
    pub skips_menus: bool,
    /// `None` for the game's fallback.
    pub language: Option<String>,
    pub flags: BTreeMap<String, i32>,
    pub options: BTreeMap<String, i32>,
    pub files: [SaveFile; SAVE_FILES],
}

impl Header {
    pub fn has_saves(&self) -> bool {
        self.files.iter().any(|file| *file != SaveFile::Empty)
    }

    pub fn launch(&self, game: &Game) -> Result<Launch> {
        let preset = self.preset.as_deref().map(|name| Names::new("preset", game.presets.keys()).find(name));
        let preset = preset.transpose().map_err(Error::msg)?.and_then(|index| game.presets.values().nth(index));
        let at = self
            .at
            .as_ref()
            .or(preset.and_then(|it| it.at.as_ref()))
            .map(|at| game.place(at))
            .transpose()
            .map_err(Error::msg)?;
        let language = self.language.as_deref().map_or(Ok(0), |tag| language(game, tag)).map_err(Error::msg)?;
        let at = at.or((self.skips_menus || preset.is_some()).then_some(game.start));
        let launch = Launch {
            at,
            flags: preset.iter().flat_map(|it| it.flags.clone()).chain(self.flags.clone()).collect(),
            files: self.files.clone(),
            language,
            options: self.options.clone(),
        };
        launch.check(game).map(|()| launch).map_err(Error::msg)
    }
}

fn language(game: &Game, tag: &str) -> Result<LanguageId, String> {
    let offered = || game.texts.languages().map(ToString::to_string).collect::<Vec<_>>().join("`, `");
    game.texts
        .negotiate(&[Tag::parse(tag)?])
        .ok_or_else(|| format!("the game is not in `{tag}`; it is in `{}`", offered()))
}

impl Replay {
    /// The error has the line's number.
    pub fn decode(bytes: &[u8]) -> Result<Self, (usize, Error)> {
        Self::parse(&encoding_rs::UTF_8.decode(bytes).0)
    }

    pub fn parse(text: &str) -> Result<Self, (usize, Error)> {
        let mut replay = Self::default();
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (number, line) in (1..).zip(lines) {
            replay.add_line(line, number).map_err(|cause| (number, cause))?;
        }
        Ok(replay)
    }

    fn add_line(&mut self, line: &str, number: usize) -> Result<()> {
        let line = line.trim();
        let (first, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(first, rest)| (first, rest.trim()));
        match first {
            _ if line.is_empty() || line.starts_with('#') => {}
            "preset" | "at" | "skip-menus" | "language" | "set" | "option" | "saves" if !self.holds.is_empty() => {
                bail!("`{first}` belongs before the first buttons")
            }
            "preset" => self.header.preset = Some(header_value(rest)?),
            "poke" | "warp" | "stand" => self.add_edit(Edit::parse(first, &header_value(rest)?)?),
            "at" => self.header.at = Some(header_value(rest)?),
            "skip-menus" => self.header.skips_menus = true,
            "language" => self.header.language = Some(header_value(rest)?),
            "set" => self.header.flags.extend([parse_flag(&header_value(rest)?)?]),
            "option" => self.header.options.extend([parse_flag(&header_value(rest)?)?]),
            "saves" => {
                self.header.files = serde_json::from_str(rest).map_err(|it| anyhow!("the saves are damaged: {it}"))?
            }
            "expect" => self.expectations.push(Expectation::parse(&header_value(rest)?, self.ticks, number)?),
            _ => {
                let ticks = first.parse().map_err(|_| {
                    anyhow!("`{first:.40}` is not a number of ticks; a line is like `30 right` or `12 up+b`")
                })?;
                self.holds.push((ticks, parse_buttons(without_comment(rest))?));
                self.ticks += u64::from(ticks);
            }
        }
        Ok(())
    }

    pub fn push(&mut self, buttons: Buttons) {
        match self.holds.last_mut().filter(|(ticks, held)| *held == buttons && *ticks < u32::MAX) {
            Some((ticks, _)) => *ticks += 1,
            None => self.holds.push((1, buttons)),
        }
        self.ticks += 1;
    }

    pub fn add_edit(&mut self, edit: Edit) {
        self.edits.entry(self.ticks).or_default().push(edit);
    }

    /// Keeps so many ticks, and the edits that follow the last of them.
    pub fn truncate(&mut self, ticks: u64) {
        while let Some((held, _)) = self.holds.last_mut().filter(|_| self.ticks > ticks) {
            let cut = (self.ticks - ticks).min((*held).into());
            (*held, self.ticks) = (*held - cut as u32, self.ticks - cut);
            self.holds.pop_if(|(held, _)| *held == 0);
        }
        self.edits.retain(|&after, _| after <= ticks);
    }

    /// Of the ticks that follow so many.
    pub fn buttons_after(&self, mut skipped: u64) -> impl Iterator<Item = Buttons> {
        self.holds.iter().flat_map(move |&(ticks, buttons)| {
            let passed = skipped.min(ticks.into());
            skipped -= passed;
            std::iter::repeat_n(buttons, (u64::from(ticks) - passed) as usize)
        })
    }

    /// The edits that follow so many ticks.
    pub fn edits_after(&self, ticks: u64) -> &[Edit] {
        self.edits.get(&ticks).map_or(&[], |edits| edits)
    }

    /// Makes the edits that follow the machine's latest tick.
    pub fn edit(&self, machine: &mut Machine) -> Result<()> {
        self.edits_after(machine.ticks()).iter().try_for_each(|edit| edit.apply(machine))
    }

    /// Returns a recorder that goes on after it.
    pub fn write<W: Write>(&self, output: W) -> io::Result<Recorder<W>> {
        let mut recorder = Recorder::new(output, &self.header)?;
        recorder.edits(self.edits_after(0))?;
        for (ticks, buttons) in (1..).zip(self.buttons_after(0)) {
            recorder.tick(buttons)?;
            recorder.edits(self.edits_after(ticks))?;
        }
        recorder.flush().map(|()| recorder)
    }

    pub fn into_buttons(self) -> impl Iterator<Item = Buttons> {
        self.holds.into_iter().flat_map(|(ticks, buttons)| std::iter::repeat_n(buttons, ticks as usize))
    }
}

fn without_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or_default().trim()
}

/// A name that holds a `#` or anything else awkward is written as a JSON string.
fn header_value(text: &str) -> Result<String> {
    if text.starts_with('"') {
        return Ok(serde_json::Deserializer::from_str(text).into_iter().next().context("a name is missing")??);
    }
    Some(without_comment(text)).filter(|name| !name.is_empty()).map(Into::into).context("a name is missing")
}

pub(crate) fn quoted_if_awkward(name: &str) -> String {
    let is_plain = !name.contains(char::is_control) && header_value(name).is_ok_and(|read| read == name);
    if is_plain { name.into() } else { serde_json::Value::from(name).to_string() }
}

/// `FLAG` or `FLAG=N`.
pub fn parse_flag(text: &str) -> Result<(String, i32)> {
    let (name, value) = text.rsplit_once('=').unwrap_or((text, "1"));
    if name.trim().is_empty() {
        bail!("the flag has no name");
    }
    Ok((name.trim().into(), value.trim().parse().map_err(|_| anyhow!("`{value}` is not a whole number"))?))
}

fn parse_buttons(text: &str) -> Result<Buttons> {
    match text {
        "" => bail!("the buttons are missing; write `-` for none"),
        "-" => Ok(Buttons::NONE),
        _ => text.split('+').try_fold(Buttons::NONE, |held, name| {
            let name = name.trim();
            match Buttons::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
                Some(&(_, button)) => Ok(held | button),
                None => bail!(Names::new("button", Buttons::NAMED.iter().map(|&(name, _)| name)).missing(name)),
            }
        }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_reads_the_same_however_it_is_typed() {
        let clean = Replay::parse("at cave:0_1\nset keys=2\n30 right\n12 up+b\n60 -\n").unwrap();
        assert_eq!(clean.holds, [(30, Buttons::RIGHT), (12, Buttons::UP | Buttons::B), (60, Buttons::NONE)]);
        assert_eq!(
            clean.header,
            Header { at: Some("cave:0_1".into()), flags: [("keys".into(), 2)].into(), ..Header::default() }
        );
        for typed in [
            "at cave:0_1\r\nset keys=2\r\n30 right\r\n12 up+b\r\n60 -",
            "at cave:0_1\rset keys=2\r30 right\r12 up+b\r60 -\r",
            "# a walk\n\n at  cave:0_1 # here\nset keys = 2\n30\tRight # east\n  12   B + Up\n60\u{a0}-#rest\n\n",
        ] {
            assert_eq!(Replay::parse(typed).unwrap(), clean, "{typed:?}");
        }
    }

    #[test]
    fn a_bad_line_is_told_with_its_number_and_cause() {
        for (line, cause) in [
            ("30 rihgt", "did you mean `right`?"),
            ("30 up+", "no button named ``"),
            ("thirty right", "`thirty` is not a number of ticks"),
            ("-3 a", "`-3` is not a number of ticks"),
            ("99999999999 a", "not a number of ticks"),
            ("30", "the buttons are missing"),
            ("expect rom=home", "did you mean `room`?"),
            ("expect room home", "like `expect room=home`"),
            ("at cave", "before the first buttons"),
        ] {
            let (number, error) = Replay::parse(&format!("# start\n1 a\n{line}\n")).unwrap_err();
            assert_eq!(number, 3);
            assert!(error.to_string().contains(cause), "{line}: {error}");
        }
    }

    #[test]
    fn a_recording_reads_back_with_awkward_names_whole() {
        let header = Header {
            at: Some("room #2".into()),
            flags: [("a=b\n30 up".into(), -4), ("café".into(), 1)].into(),
            ..Header::default()
        };
        let pressed = [Buttons::NONE, Buttons::A, Buttons::A, Buttons::A | Buttons::LEFT, Buttons::SELECT];
        let mut recorder = Recorder::new(Vec::new(), &header).unwrap();
        pressed.iter().for_each(|&buttons| recorder.tick(buttons).unwrap());
        recorder.flush().unwrap();
        let replay = Replay::parse(str::from_utf8(&recorder.output).unwrap()).unwrap();
        assert_eq!(replay.header, header);
        assert_eq!(replay.into_buttons().collect::<Vec<_>>(), pressed);
    }
}
