//! C's `printf` formats. The engine has them so that no overlay has to carry a copy.

use smallkey_abi::{Address, Buffer};

use super::{Call, Outcome, range, write_text};
use crate::Vm;

/// Of a number. It bounds the digits that one conversion makes.
const MAX_PRECISION: usize = 4096;

impl<V: Vm> Call<V> {
    pub fn text_format(&mut self, buffer: Buffer, format: Address, arguments: Address) -> Outcome<u32> {
        let fuel = self.vm.fuel();
        let memory = self.vm.engine_and_memory().1;
        let room = (buffer.length as usize).min(memory.len());
        let mut printer = Printer { memory, next_argument: arguments.0, kept: Vec::new(), room, length: 0, work: 0 };
        printer.print(format.0, fuel)?;
        let Printer { kept, length, work, .. } = printer;
        write_text(memory, buffer, &kept)?;
        self.charge(work);
        i32::try_from(length).map(|length| length as u32).map_err(|_| "the text is longer than 2 GiB".into())
    }
}

struct Printer<'a> {
    memory: &'a [u8],
    next_argument: u32,
    /// The start of the text, up to `room`. Past that it is only counted.
    kept: Vec<u8>,
    room: usize,
    length: u64,
    /// In fuel.
    work: u64,
}

struct Conversion<'a> {
    flags: &'a [u8],
    is_left: bool,
    width: usize,
    precision: Option<usize>,
    /// Of an integer argument.
    bits: u32,
    letter: u8,
}

impl Conversion<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        let signs = [(is_negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")];
        signs.into_iter().find(|&(applies, _)| applies).map_or("", |(_, sign)| sign)
    }
}

/// Splits off the bytes at the start that are among `these`.
fn take<'a>(text: &mut &'a [u8], these: &[u8]) -> &'a [u8] {
    text.split_off(..text.iter().take_while(|byte| these.contains(byte)).count()).unwrap_or_default()
}

impl<'a> Printer<'a> {
    fn print(&mut self, format: u32, fuel: u64) -> Outcome {
        let mut rest = self.string(format, usize::MAX)?;
        while let Some(percent) = rest.iter().position(|&byte| byte == b'%') {
            self.write(&rest[..percent]);
            rest = &rest[percent + 1..];
            let conversion = self.conversion(&mut rest)?;
            self.convert(&conversion)?;
            if self.work > fuel {
                return Err("it ran for too long".into());
            }
        }
        self.write(rest);
        Ok(())
    }

    fn conversion(&mut self, text: &mut &'a [u8]) -> Outcome<Conversion<'a>> {
        let flags = take(text, b"-+ #0");
        let width = self.count(text)?;
        let precision = if take(text, b".").is_empty() { None } else { usize::try_from(self.count(text)?).ok() };
        let bits = match take(text, b"hljzt") {
            b"hh" => 8,
            b"h" => 16,
            b"ll" | b"j" => 64,
            _ => 32,
        };
        let &letter = text.split_off_first().ok_or("the format ends in the middle of a `%`")?;
        if letter != b's' && precision.is_some_and(|precision| precision > MAX_PRECISION) {
            return Err(format!("the limit on a number's precision is {MAX_PRECISION}"));
        }
        let is_left = width < 0 || flags.contains(&b'-');
        Ok(Conversion { flags, is_left, width: width.unsigned_abs() as usize, precision, bits, letter })
    }

    /// A width or a precision.
    fn count(&mut self, text: &mut &'a [u8]) -> Outcome<i32> {
        if !take(text, b"*").is_empty() {
            return self.argument().map(i32::from_le_bytes);
        }
        let digits = take(text, b"0123456789").iter();
        Ok(digits.fold(0, |count: i32, digit| count.saturating_mul(10).saturating_add((digit - b'0').into())))
    }

    fn convert(&mut self, conversion: &Conversion) -> Outcome {
        const CONVERSION: u64 = 100;
        self.work += CONVERSION;
        match conversion.letter {
            b'%' => self.write(b"%"),
            b'c' => {
                let [byte, ..] = self.argument::<4>()?;
                self.pad(conversion, "", &[byte], false);
            }
            b's' => {
                let text = match u32::from_le_bytes(self.argument()?) {
                    0 => b"(null)",
                    address => self.string(address, conversion.precision.unwrap_or(usize::MAX))?,
                };
                self.pad(conversion, "", text, false);
            }
            b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b' | b'p' => self.integer(conversion)?,
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' => {
                let value = f64::from_le_bytes(self.argument()?);
                let mut digits = float_digits(conversion, value.abs());
                if conversion.letter.is_ascii_uppercase() {
                    digits.make_ascii_uppercase();
                }
                self.work += 50 * digits.len() as u64;
                let sign = conversion.sign(value.is_sign_negative());
                self.pad(conversion, sign, digits.as_bytes(), value.is_finite());
            }
            other => return Err(format!("`%{}` is not a conversion that the engine has", other.escape_ascii())),
        }
        Ok(())
    }

    fn integer(&mut self, conversion: &Conversion) -> Outcome {
        let word = match conversion.bits {
            64 => u64::from_le_bytes(self.argument()?),
            _ => u32::from_le_bytes(self.argument()?).into(),
        };
        let unused = 64 - conversion.bits;
        let (signed, unsigned) = ((word << unused) as i64 >> unused, word << unused >> unused);
        let marked = |mark| if conversion.has(b'#') && unsigned != 0 { mark } else { "" };
        let (prefix, digits) = match conversion.letter {
            b'd' | b'i' => (conversion.sign(signed < 0), signed.unsigned_abs().to_string()),
            b'o' => ("", format!("{}{unsigned:o}", marked("0"))),
            b'x' => (marked("0x"), format!("{unsigned:x}")),
            b'X' => (marked("0X"), format!("{unsigned:X}")),
            b'b' => (marked("0b"), format!("{unsigned:b}")),
            b'p' => ("0x", format!("{unsigned:x}")),
            _ => ("", unsigned.to_string()),
        };
        let digits = match conversion.precision {
            Some(0) if unsigned == 0 && !(conversion.letter == b'o' && conversion.has(b'#')) => String::new(),
            precision => format!("{digits:0>0$}", precision.unwrap_or(0)),
        };
        self.pad(conversion, prefix, digits.as_bytes(), conversion.precision.is_none());
        Ok(())
    }

    fn pad(&mut self, conversion: &Conversion, prefix: &str, body: &[u8], takes_zeros: bool) {
        let padding = conversion.width.saturating_sub(prefix.len() + body.len());
        let (before, zeros, after) = match conversion.is_left {
            true => (0, 0, padding),
            false if takes_zeros && conversion.has(b'0') => (0, padding, 0),
            false => (padding, 0, 0),
        };
        self.repeat(b' ', before);
        self.write(prefix.as_bytes());
        self.repeat(b'0', zeros);
        self.write(body);
        self.repeat(b' ', after);
    }

    fn write(&mut self, bytes: &[u8]) {
        let fitting = self.admit(bytes.len());
        self.kept.extend(&bytes[..fitting]);
    }

    fn repeat(&mut self, byte: u8, count: usize) {
        let fitting = self.admit(count);
        self.kept.resize(self.kept.len() + fitting, byte);
    }

    /// Counts some bytes, and returns how many of them to keep.
    fn admit(&mut self, count: usize) -> usize {
        let fitting = count.min(self.room - self.kept.len());
        self.length += count as u64;
        self.work += fitting as u64;
        fitting
    }

    /// A `va_list` is the address of the arguments, each aligned to its size.
    fn argument<const BYTES: usize>(&mut self) -> Outcome<[u8; BYTES]> {
        let address = self.next_argument.checked_next_multiple_of(BYTES as u32).unwrap_or(u32::MAX);
        let bytes = &self.memory[range(self.memory, address, BYTES as u32)?];
        self.next_argument = address + BYTES as u32;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    /// The bytes before a NUL, up to `limit` of them.
    fn string(&mut self, address: u32, limit: usize) -> Outcome<&'a [u8]> {
        let rest = &self.memory[range(self.memory, address, 1)?.start..];
        let text = &rest[..rest.iter().take(limit).take_while(|&&byte| byte != 0).count()];
        self.work += text.len() as u64;
        Ok(text)
    }
}

/// For a value with no sign.
fn float_digits(conversion: &Conversion, value: f64) -> String {
    if !value.is_finite() {
        return if value.is_nan() { "nan" } else { "inf" }.into();
    }
    let scientific = |precision: usize| {
        let text = format!("{value:.precision$e}");
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        (digits.to_owned(), exponent.parse::<i32>().ok())
    };
    let precision = conversion.precision.unwrap_or(6);
    let (mut digits, exponent) = match conversion.letter.to_ascii_lowercase() {
        b'f' => (format!("{value:.precision$}"), None),
        b'e' => scientific(precision),
        _ => {
            let significant = precision.max(1) as i32;
            let (mut digits, exponent) = match scientific(significant as usize - 1) {
                (_, Some(exponent)) if (-4..significant).contains(&exponent) => {
                    (format!("{value:.0$}", (significant - 1 - exponent) as usize), None)
                }
                far_from_one => far_from_one,
            };
            if !conversion.has(b'#') && digits.contains('.') {
                digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
            }
            (digits, exponent)
        }
    };
    if conversion.has(b'#') && !digits.contains('.') {
        digits.push('.');
    }
    digits + &exponent.map_or(String::new(), |exponent| format!("e{exponent:+03}"))
}
