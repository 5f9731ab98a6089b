//! Lays a cutscene's lines out in tracks: one after another, side by side, or as branches.

use std::iter::Peekable;

use smallkey_pack::Node;

use super::cast::Cast;
use super::line::{Line, frames, lines};
use super::{Command, Cutscene, Flaw, Parsed, Step, TrackId};
use crate::text::Wording;
use crate::{Game, Origin, Problem};

pub(super) struct Compiler<'a> {
    pub game: &'a Game,
    pub cutscene: Cutscene,
    pub cast: Cast<'a>,
    pub origin: Origin,
    pub problems: &'a mut Vec<Problem>,
    pub wordings: &'a mut Vec<Wording>,
}

impl Compiler<'_> {
    /// Reports what is wrong with a line, so that the next can be read all the same.
    pub fn reading<'n, T>(
        &mut self,
        mut line: Line<'n>,
        read: impl FnOnce(&mut Self, &mut Line<'n>) -> Parsed<T>,
    ) -> Option<T> {
        let number = line.number;
        let result = read(self, &mut line).and_then(|value| line.finish().map(|()| value));
        result.map_err(|Flaw(word, cause)| self.problems.push(self.origin.error_at(Some(number), &word, cause))).ok()
    }

    pub fn nested(&mut self, nodes: &[Node]) -> TrackId {
        self.block(lines(nodes))
    }

    /// A line that has an `at` starts a track of its own, and the lines after it follow it there.
    pub fn block<'n>(&mut self, lines: impl Iterator<Item = Line<'n>>) -> TrackId {
        let (mut tracks, mut current, mut lines) = (Vec::new(), Vec::new(), lines.peekable());
        while let Some((is_timed, steps)) = self.statement(&mut lines) {
            if is_timed {
                tracks.push(self.track(std::mem::take(&mut current)));
            }
            current.extend(steps);
        }
        tracks.push(self.track(current));
        if let [only] = tracks[..] {
            only
        } else {
            self.track(vec![Step { line: 0, command: Command::Together(tracks) }])
        }
    }

    /// Text that is directly within it holds the timeline only when the rest has ended.
    fn together(&mut self, nodes: &[Node]) -> Vec<Command> {
        let (mut tracks, mut has_text, mut lines) = (Vec::new(), false, lines(nodes).peekable());
        while let Some((_, mut steps)) = self.statement(&mut lines) {
            if let [.., Step { command: Command::Say(_), .. }, Step { command: Command::AwaitText, .. }] = steps[..] {
                has_text |= steps.pop().is_some();
            }
            tracks.push(self.track(steps));
        }
        [Command::Together(tracks)].into_iter().chain(has_text.then_some(Command::AwaitText)).collect()
    }

    fn track(&mut self, steps: Vec<Step>) -> TrackId {
        self.cutscene.tracks.push(steps);
        self.cutscene.tracks.len() - 1
    }

    /// The next line's steps, and whether it has an `at`.
    fn statement<'n>(&mut self, lines: &mut Peekable<impl Iterator<Item = Line<'n>>>) -> Option<(bool, Vec<Step>)> {
        let line = lines.next()?;
        let (number, mut others) = (line.number, Vec::new());
        while let Some(other) = lines.next_if(|next| line.head == "if" && next.head == "else") {
            others.push(other);
        }
        let read = self.reading(line, |compiler, line| {
            let start = line.property("at").map(frames).transpose()?;
            let commands = match line.head {
                "together" => compiler.together(line.block()),
                "track" => vec![Command::Together(vec![compiler.nested(line.block())])],
                "repeat" => {
                    let count = line.next_word().map(frames).transpose()?;
                    vec![Command::Repeat(compiler.nested(line.block()), count)]
                }
                "if" => vec![compiler.branches(line, others)?],
                "else" => {
                    return Err(Flaw(line.head.into(), "`else` belongs on the line after an `if`'s braces".into()));
                }
                _ => compiler.command(line)?,
            };
            Ok((start, commands))
        });
        let (start, commands) = read.unwrap_or_default();
        let steps = start.map(Command::Wait).into_iter().chain(commands).map(|command| Step { line: number, command });
        Some((start.is_some(), steps.collect()))
    }

    /// `others` are the lines of `else if CONDITION` and `else` after it.
    fn branches(&mut self, line: &mut Line, others: Vec<Line>) -> Parsed<Command> {
        const MAX_BRANCHES: usize = 64;
        let (condition, then) = (self.condition(line.word("a condition")?)?, self.nested(line.block()));
        if others.len() >= MAX_BRANCHES {
            return Err(Flaw(line.head.into(), format!("an `if` has at most {MAX_BRANCHES} branches")));
        }
        let (count, mut branches) = (others.len(), Vec::new());
        for (index, other) in others.into_iter().enumerate() {
            branches.extend(self.reading(other, |compiler, line| {
                let condition = match line.next_word() {
                    Some("if") => Some(compiler.condition(line.word("a condition")?)?),
                    None if index + 1 == count => None,
                    _ => return Err(Flaw(line.head.into(), "this should be like `else if \"keys > 0\" {`".into())),
                };
                Ok((line.number, condition, compiler.nested(line.block())))
            }));
        }
        let otherwise = branches.into_iter().rfold(None, |otherwise, (line, condition, then)| match condition {
            Some(condition) => Some(self.track(vec![Step { line, command: Command::If(condition, then, otherwise) }])),
            None => Some(then),
        });
        Ok(Command::If(condition, then, otherwise))
    }
}
