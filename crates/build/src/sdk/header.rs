//! The part of `smallkey.h` that derives from the API's definition.

use smallkey_abi::*;

/// How a type of the API looks in C. `$` stands for the name of an argument, or for the word that a call returned.
trait InC {
    const ARGUMENT: &str;
    const TO_WORD: &str;
    const RESULT: &str;
    const FROM_WORD: &str;
}

macro_rules! in_c {
    ($($type:ty: $argument:expr, $to_word:expr, $result:expr, $from_word:expr;)*) => {$(
        impl InC for $type {
            const ARGUMENT: &str = $argument;
            const TO_WORD: &str = $to_word;
            const RESULT: &str = $result;
            const FROM_WORD: &str = $from_word;
        }
    )*};
}

macro_rules! numbers_in_c {
    ($($type:ty = $name:literal,)*) => {
        in_c! { $($type: concat!($name, " $"), "(uint32_t)$", $name, concat!("(", $name, ")$");)* }
    };
}

numbers_in_c! {
    () = "void", bool = "SkBool", i32 = "int32_t", u32 = "uint32_t",
    ActorId = "SkActor", Buttons = "SkButtons", Colour = "SkColour", Groups = "SkGroups",
    OverlayType = "SkOverlayType", Depth = "SkDepth", Direction = "SkDirection", Maths = "SkMaths", Mover = "SkMover",
    RowHandle = "SkRow", Passage = "SkPassage", SaveState = "SkSaveState", TileAttributes = "SkAttributes",
    GameMode = "SkGameMode", Progress = "SkProgress", Align = "SkAlign",
}

in_c! {
    f64: "double $", "(SkWireReal){.real = $}.word", "double", "(SkWireReal){$}.real";
    Address: "const void* $", "(uintptr_t)$", "void*", "(void*)(uintptr_t)$";
    OverlayHandle: "Overlay* $", "(uintptr_t)$", "Overlay*", "(Overlay*)(uintptr_t)$";
    Point: "SkPoint $", "sk_wire_pair($.x, $.y)", "SkPoint", "(SkPoint){(int32_t)$, (int32_t)($ >> 32)}";
    Span: "const char* $", "sk_wire_text($)", "", "";
    Buffer: "char* $, uint32_t $_size", "sk_wire_pair((uintptr_t)$, $_size)", "", "";
    Rect: "SkRect $",
        "sk_wire_short($.x) | sk_wire_short($.y) << 16 | sk_wire_short($.width) << 32 | sk_wire_short($.height) << 48",
        "SkRect", "(SkRect){(int16_t)$, (int16_t)($ >> 16), (int16_t)($ >> 32), (int16_t)($ >> 48)}";
}

macro_rules! calls_in_c {
    ($($(#[doc = $doc:literal])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        fn calls() -> Vec<String> {
            vec![$(call::<$result>(
                stringify!($name),
                concat!($($doc),*),
                &[$([<$type>::ARGUMENT, <$type>::TO_WORD].map(|form| form.replace('$', stringify!($argument)))),*],
            )),*]
        }
    };
}
api!(calls_in_c);

/// Each argument is its declaration and its word.
fn call<Returned: InC>(name: &str, doc: &str, arguments: &[[String; 2]]) -> String {
    // Only the code that the build adds makes these.
    if name.starts_with("gate_") {
        return String::new();
    }
    let list = |each: &dyn Fn(&[String; 2]) -> &str| arguments.iter().map(each).collect::<Vec<_>>().join(", ");
    let or_void = |list: String| if list.is_empty() { "void".into() } else { list };
    let (words, parameters) = (or_void(list(&|_| "uint64_t")), or_void(list(&|[declaration, _]| declaration)));
    let prefix = if name.starts_with("ovl_") { "" } else { "sk_" };
    let raw_call = format!("sk_raw_{name}({})", list(&|[_, word]| word));
    let body = match Returned::RESULT {
        "void" => format!("{raw_call};"),
        _ => format!("uint64_t word = {raw_call};\n    return {};", Returned::FROM_WORD.replace('$', "word")),
    };
    format!(
        "SK_IMPORT({name}) uint64_t sk_raw_{name}({words});\n/**{doc} */\n\
         SK_CALL {} {prefix}{name}({parameters}) {{\n    {body}\n}}\n",
        Returned::RESULT
    )
}

fn enumeration<'a>(name: &str, members: impl Iterator<Item = &'a str>) -> String {
    let members: String = members.map(|member| format!("    SK_{name}_{member},\n").to_uppercase()).collect();
    format!("typedef enum {{\n{members}}} Sk{name};\n")
}

fn set<'a>(name: &str, members: impl Iterator<Item = (&'a str, u32)>) -> String {
    let constant = |(member, bits)| format!("#define {} {bits:#x}U\n", format!("SK_{name}_{member}").to_uppercase());
    format!("typedef uint32_t Sk{name}s;\n{}", String::from_iter(members.map(constant)))
}

fn structure(name: &str, fields: &[(&str, &str)]) -> String {
    let field = |&(field, kind): &(&str, &str)| {
        let types = [
            ("i32", i32::RESULT),
            ("u32", u32::RESULT),
            ("ActorId", ActorId::RESULT),
            ("i16", "int16_t"),
            ("u16", "uint16_t"),
        ];
        let (_, kind) = types.into_iter().find(|&(known, _)| known == kind).expect("shared structs hold only these");
        format!("    {kind} {field};\n")
    };
    format!("typedef struct {{\n{}}} Sk{name};\n", String::from_iter(fields.iter().map(field)))
}

pub(super) fn generate(types: &[smallkey_pack::OverlayType]) -> String {
    let types: String =
        types.iter().enumerate().map(|(number, kind)| format!("#define {} {number}\n", kind.constant())).collect();
    let mut parts = vec![
        format!("#define SK_API_VERSION {}\n#define SK_TICKS_PER_SECOND {TICKS_PER_SECOND}\n", api_version!()),
        format!("/** A velocity of one pixel a tick. */\n#define SK_PIXEL {PIXEL}\n"),
        format!("typedef uint32_t SkOverlayType;\n{types}"),
        format!("/** Harmless once stale. */\ntypedef uint32_t SkActor;\n#define SK_NO_ACTOR {}U\n", ActorId::NONE.0),
        "/** 0xRRGGBBAA. */\ntypedef uint32_t SkColour;\n".into(),
        set("Button", Buttons::NAMED.iter().map(|&(name, button)| (name, button.0))),
        set("Group", Groups::NAMED.iter().map(|&(name, group)| (name, group.0))),
        "/** Of a table in `data/`. */\ntypedef uint32_t SkRow;\n#define SK_NO_ROW 0U\n".into(),
        set("Attribute", TileAttributes::NAMED.iter().map(|&(name, attribute)| (name, attribute.0))),
        enumeration("SaveState", SaveState::ALL.iter().map(|it| it.name())),
        enumeration("GameMode", GameMode::ALL.iter().map(|it| it.name())),
        enumeration("Progress", Progress::ALL.iter().map(|it| it.name())),
        enumeration("Align", Align::ALL.iter().map(|it| it.name())),
        enumeration("Passage", Passage::ALL.iter().map(|it| it.name())),
        enumeration("Callback", Callback::ALL.iter().map(|it| it.name())),
        enumeration("Depth", Depth::ALL.iter().map(|it| it.name())),
        enumeration("Direction", Direction::ALL.iter().map(|it| it.name())),
        enumeration("Maths", Maths::ALL.iter().map(|it| it.name())),
        enumeration("Mover", Mover::ALL.iter().map(|it| it.name())),
        structure("Point", Point::FIELDS),
        structure("Rect", Rect::FIELDS),
        structure("Job", Job::FIELDS),
        structure("Batch", Batch::FIELDS),
    ];
    parts.extend(calls().into_iter().filter(|call| !call.is_empty()));
    parts.join("\n")
}
