//! Copies functions into the finished module, making each access through a null pointer trap.
//!
//! Address 0 is as good as any other in WebAssembly. So the guard's size is taken off each pointer and added to the
//! instruction's offset: a pointer within the guard wraps round, and the sum, which does not wrap, is outside memory.

use std::collections::HashMap;

use smallkey_overlay::layout::NULL_GUARD_END;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{Function, InstructionSink, MemArg, ValType};
use wasmparser::{FunctionBody, Operator};

use super::Reading;

/// The finished module's index for each of the linked module's functions and globals.
pub(super) struct Renumbering {
    pub functions: HashMap<u32, u32>,
    pub globals: Vec<Option<u32>>,
    /// Whether the latest instruction loads or stores.
    pub accesses_memory: bool,
}

type Renumbered<T> = Result<T, reencode::Error<&'static str>>;

impl Reencode for Renumbering {
    type Error = &'static str;

    fn function_index(&mut self, function: u32) -> Renumbered<u32> {
        self.functions.get(&function).copied().ok_or(reencode::Error::UserError("it refers to an unknown function"))
    }

    fn global_index(&mut self, global: u32) -> Renumbered<u32> {
        self.globals.get(global as usize).copied().flatten().ok_or(reencode::Error::UserError("it has an odd global"))
    }

    fn mem_arg(&mut self, argument: wasmparser::MemArg) -> Renumbered<MemArg> {
        self.accesses_memory = true;
        let offset = (argument.offset + u64::from(NULL_GUARD_END)).min(u32::MAX.into());
        Ok(MemArg { offset, align: argument.align.into(), memory_index: argument.memory })
    }
}

/// The locals that each function gains, to hold operands while the pointer under them is checked. The last is added
/// only where it is needed, so that a module without vectors stays so.
const SPARE_LOCALS: [ValType; 7] =
    [ValType::I32, ValType::I32, ValType::I32, ValType::I64, ValType::F32, ValType::F64, ValType::V128];

/// The type of the operand that lies above a load's or a store's pointer.
fn operand_above_pointer(operator: &Operator) -> Option<ValType> {
    use Operator::*;
    Some(match operator {
        I32Store { .. } | I32Store8 { .. } | I32Store16 { .. } => ValType::I32,
        I64Store { .. } | I64Store8 { .. } | I64Store16 { .. } | I64Store32 { .. } => ValType::I64,
        F32Store { .. } => ValType::F32,
        F64Store { .. } => ValType::F64,
        V128Store { .. } | V128Store8Lane { .. } | V128Store16Lane { .. } | V128Store32Lane { .. } => ValType::V128,
        V128Store64Lane { .. } | V128Load8Lane { .. } | V128Load16Lane { .. } => ValType::V128,
        V128Load32Lane { .. } | V128Load64Lane { .. } => ValType::V128,
        _ => return None,
    })
}

/// `note` gets the offset of each instruction that might trap or call, in the linked module and in the new body.
pub(super) fn copy(
    body: &FunctionBody,
    parameters: usize,
    renumbering: &mut Renumbering,
    mut note: impl FnMut(usize, usize),
) -> Reading<Function> {
    let operators: Vec<_> = body.get_operators_reader()?.into_iter_with_offsets().collect::<Result<_, _>>()?;
    let mut locals = Vec::new();
    for local in body.get_locals_reader()? {
        let (count, kind) = local?;
        locals.push((count, kind.try_into()?));
    }
    let first_spare = parameters as u32 + locals.iter().map(|(count, _)| count).sum::<u32>();
    let has_vectors = operators.iter().any(|(operator, _)| operand_above_pointer(operator) == Some(ValType::V128));
    locals.extend(SPARE_LOCALS.iter().filter(|&&kind| kind != ValType::V128 || has_vectors).map(|&kind| (1, kind)));

    let mut function = Function::new(locals);
    note(body.range().start, 0);
    for (index, (operator, offset)) in operators.iter().enumerate() {
        use Operator::*;
        match operator {
            LocalGet { .. } | LocalSet { .. } | LocalTee { .. } | I32Const { .. } | I32Add | End => {}
            // Fuel runs out at the top of a loop, which often has no line. Its first branch has.
            Loop { .. } => {
                let branch = operators[index..].iter().find(|(it, _)| matches!(it, Br { .. } | BrIf { .. } | End));
                note(branch.map_or(*offset, |&(_, offset)| offset), function.byte_len());
            }
            _ => note(*offset, function.byte_len()),
        }
        renumbering.accesses_memory = false;
        let instruction = renumbering.instruction(operator.clone()).map_err(|error| error.to_string())?;
        let code = &mut function.instructions();
        match (operator, operand_above_pointer(operator)) {
            (MemoryCopy { .. }, _) => check_bulk(code, first_spare, 2),
            (MemoryFill { .. }, _) => check_bulk(code, first_spare, 1),
            (_, Some(kind)) => {
                let spare = first_spare + SPARE_LOCALS.iter().take_while(|&&spare| spare != kind).count() as u32;
                lower(code.local_set(spare)).local_get(spare);
            }
            _ if renumbering.accesses_memory => drop(lower(code)),
            _ => {}
        }
        function.instruction(&instruction);
    }
    Ok(function)
}

fn lower<'a, 'b>(code: &'a mut InstructionSink<'b>) -> &'a mut InstructionSink<'b> {
    code.i32_const(NULL_GUARD_END as i32).i32_sub()
}

/// A copy or a fill has three operands: some pointers first, and the length last. They have no offset to add to, so a
/// byte is read through each pointer.
fn check_bulk(code: &mut InstructionSink, first_spare: u32, pointers: u32) {
    let byte_at = |offset: u32| MemArg { offset: offset.into(), align: 0, memory_index: 0 };
    let length = first_spare + 2;
    code.local_set(length).local_set(first_spare + 1).local_set(first_spare);
    code.local_get(length).if_(wasm_encoder::BlockType::Empty);
    for pointer in first_spare..first_spare + pointers {
        lower(code.local_get(pointer)).i32_load8_u(byte_at(NULL_GUARD_END)).drop();
    }
    // A length that is past memory would otherwise use up the fuel first, and be called an endless loop.
    code.local_get(length).i32_load8_u(byte_at(0)).drop().end();
    code.local_get(first_spare).local_get(first_spare + 1).local_get(length);
}
