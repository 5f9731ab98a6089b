//! Conditions on flags: `not visited and (keys >= 2 or cleared@vault)`.

use std::cmp::Ordering;

use crate::{Flag, Game};

const MAX_DEPTH: u32 = 64;
const OPERATOR_LETTERS: [char; 6] = ['=', '!', '<', '>', '&', '|'];

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    /// As it was written.
    pub text: String,
    pub root: Term,
}

/// A number. Those that are true or false are 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i32),
    Flag(Flag),
    Not(Box<Term>),
    All(Vec<Term>),
    Any(Vec<Term>),
    /// It holds if the first side compares to the second in one of these ways.
    Compare(Box<[Term; 2]>, &'static [Ordering]),
}

impl Condition {
    /// As written within a scene. An empty one holds.
    pub fn parse(text: &str, game: &Game, within: usize) -> Result<Self, String> {
        let mut parser = Parser { rest: text, game, within };
        let root = if parser.peek().is_empty() { Ok(Term::Number(1)) } else { parser.whole() };
        root.map(|root| Self { text: text.into(), root }).map_err(|cause| format!("in `{text:.200}`, {cause}"))
    }

    pub fn and(self, other: Self) -> Self {
        Self { text: format!("({}) and ({})", self.text, other.text), root: Term::All(vec![self.root, other.root]) }
    }

    pub fn holds(&self, value_of: &mut impl FnMut(&Flag) -> i32) -> bool {
        self.root.value(value_of) != 0
    }
}

impl Term {
    fn value(&self, value_of: &mut impl FnMut(&Flag) -> i32) -> i32 {
        match self {
            Self::Number(number) => *number,
            Self::Flag(flag) => value_of(flag),
            Self::Not(inner) => (inner.value(value_of) == 0).into(),
            Self::All(parts) => parts.iter().all(|part| part.value(value_of) != 0).into(),
            Self::Any(parts) => parts.iter().any(|part| part.value(value_of) != 0).into(),
            Self::Compare(sides, ways) => {
                ways.contains(&sides[0].value(value_of).cmp(&sides[1].value(value_of))).into()
            }
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    game: &'a Game,
    within: usize,
}

type Parsed = Result<Term, String>;

impl<'a> Parser<'a> {
    /// The next word, bracket, operator or quoted name, or nothing at the end.
    fn peek(&mut self) -> &'a str {
        self.rest = self.rest.trim_start();
        let until = |ends: &dyn Fn(char) -> bool| self.rest.find(ends).unwrap_or(self.rest.len());
        let length = match self.rest.chars().next() {
            None => 0,
            Some('(' | ')') => 1,
            Some('"') => self.rest[1..].find('"').map_or(self.rest.len(), |end| end + 2),
            Some(first) if OPERATOR_LETTERS.contains(&first) => until(&|it| !OPERATOR_LETTERS.contains(&it)),
            _ => until(&|it| it.is_whitespace() || "()\"".contains(it) || OPERATOR_LETTERS.contains(&it)),
        };
        &self.rest[..length]
    }

    fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = &self.rest[token.len()..];
        token
    }

    fn takes(&mut self, spellings: &[&str]) -> bool {
        let token = self.peek();
        spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(token)).then(|| self.next()).is_some()
    }

    fn whole(&mut self) -> Parsed {
        let root = self.any(0)?;
        match self.next() {
            "" => Ok(root),
            ")" => Err("a `)` has no `(`".into()),
            token => Err(format!("`{token}` should have `and`, `or` or a comparison before it")),
        }
    }

    fn any(&mut self, depth: u32) -> Parsed {
        self.joined(&["or", "||"], Term::Any, |parser| {
            parser.joined(&["and", "&&"], Term::All, |it| it.negation(depth))
        })
    }

    fn joined(&mut self, by: &[&str], join: fn(Vec<Term>) -> Term, part: impl Fn(&mut Self) -> Parsed) -> Parsed {
        let mut parts = vec![part(self)?];
        while self.takes(by) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn negation(&mut self, depth: u32) -> Parsed {
        use Ordering::*;
        if depth > MAX_DEPTH {
            return Err(format!("it is nested more than {MAX_DEPTH} deep"));
        }
        if self.takes(&["not", "!"]) {
            return Ok(Term::Not(Box::new(self.negation(depth + 1)?)));
        }
        let first = self.operand(depth)?;
        let ways: &[_] = match self.peek() {
            "==" | "=" => &[Equal],
            "!=" => &[Less, Greater],
            "<" => &[Less],
            "<=" => &[Less, Equal],
            ">" => &[Greater],
            ">=" => &[Greater, Equal],
            _ => return Ok(first),
        };
        self.next();
        Ok(Term::Compare(Box::new([first, self.operand(depth)?]), ways))
    }

    fn operand(&mut self, depth: u32) -> Parsed {
        let token = self.next();
        match &*token.to_ascii_lowercase() {
            "" => Err("it ends too soon".into()),
            "(" => self
                .any(depth + 1)
                .and_then(|inner| self.takes(&[")"]).then_some(inner).ok_or("a `(` has no `)`".into())),
            "true" => Ok(Term::Number(1)),
            "false" => Ok(Term::Number(0)),
            word if matches!(word, ")" | "and" | "or" | "not") || word.starts_with(OPERATOR_LETTERS) => {
                Err(format!("`{token}` stands where a flag or a number should"))
            }
            word if let Ok(number) = word.parse() => Ok(Term::Number(number)),
            _ => self.game.declared_flag(token.trim_matches('"'), self.within).map(Term::Flag),
        }
    }
}
