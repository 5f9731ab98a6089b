//! One wasmtime store: the shared memory and table, and the overlays linked into them.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use smallkey_abi::{Callback, ENTRY_POINT};
use smallkey_core::{Engine, Launch, Runtime, Trap, Vm};
use smallkey_overlay::layout::{BATCH, MAX_MEMORY_BYTES, PAGE_BYTES, STACK_TOP};
use smallkey_overlay::{Import, OverlayId, Startup};
use wasmtime::{
    AsContextMut, Error, Extern, Func, Global, GlobalType, Instance, Memory, MemoryType, Mutability, Ref, RefType,
    Store, StoreLimits, StoreLimitsBuilder, Table, TableType, TypedFunc, Val, ValType,
};

use crate::code::Code;
use crate::glue::host_function;

/// A store never frees an instance, so they are reused, and after this many the game moves to a fresh store.
const WORN_AT_INSTANCES: usize = 1000;

/// A store, or the view of it that a host function gets.
pub(crate) struct Wasmtime<S>(pub S);

pub(crate) struct Host {
    engine: Engine,
    code: Arc<Code>,
    /// Set as soon as the store exists.
    shared: Option<Shared>,
    limits: StoreLimits,
    /// By overlay and memory base.
    instances: HashMap<(OverlayId, u32), Rc<Linked>>,
    /// By overlay.
    linked: Vec<Option<Rc<Linked>>>,
    host_functions: HashMap<(OverlayId, &'static str), Func>,
}

#[derive(Clone, Copy)]
struct Shared {
    memory: Memory,
    table: Table,
    stack_pointer: Global,
}

struct Linked {
    entry_point: Option<TypedFunc<(u32, u32), u32>>,
    startup: [Option<TypedFunc<(), ()>>; 2],
    /// What instantiating put in the overlay's range of the table.
    table_entries: Vec<Ref>,
}

impl Wasmtime<Store<Host>> {
    pub fn new(code: Arc<Code>, engine: Engine) -> Result<Self, Trap> {
        let table_size = code.game.table_size();
        let host = Host {
            engine,
            shared: None,
            limits: StoreLimitsBuilder::new().instances(usize::MAX).build(),
            instances: HashMap::new(),
            linked: vec![None; code.game.overlays.len()],
            host_functions: HashMap::new(),
            code: code.clone(),
        };
        let mut store = Store::new(&code.engine, host);
        store.limiter(|host| &mut host.limits);
        let memory = Memory::new(&mut store, MemoryType::new(0, Some(MAX_MEMORY_BYTES / PAGE_BYTES)));
        let table = Table::new(&mut store, TableType::new(RefType::FUNCREF, table_size, None), Ref::Func(None));
        let stack_pointer = global(&mut store, Mutability::Var, STACK_TOP);
        store.data_mut().shared = Some(Shared {
            memory: memory.map_err(describe)?,
            table: table.map_err(describe)?,
            stack_pointer: stack_pointer?,
        });
        Ok(Self(store))
    }
}

impl Runtime for Wasmtime<Store<Host>> {
    fn view(&self) -> (&Engine, &[u8]) {
        (&self.0.data().engine, self.shared().memory.data(&self.0))
    }

    fn is_worn(&self) -> bool {
        let host = self.0.data();
        host.instances.len() >= WORN_AT_INSTANCES + host.linked.len()
    }

    fn renew(&mut self) -> Result<(), Trap> {
        let code = self.0.data().code.clone();
        let mut fresh = Self::new(code.clone(), Engine::new(code.game.clone(), Launch::default()))?;
        std::mem::swap(fresh.engine(), self.engine());
        *self = fresh;
        Ok(())
    }
}

/// Gives a store's data for as long as the store is borrowed.
pub(crate) trait HostStore: AsContextMut<Data = Host> {
    fn host(&mut self) -> &mut Host;
}

impl HostStore for Store<Host> {
    #[inline]
    fn host(&mut self) -> &mut Host {
        self.data_mut()
    }
}

impl HostStore for wasmtime::Caller<'_, Host> {
    #[inline]
    fn host(&mut self) -> &mut Host {
        self.data_mut()
    }
}

impl<S: HostStore> Wasmtime<S> {
    #[inline]
    fn shared(&self) -> Shared {
        self.0.as_context().data().shared.expect("set when the store was made")
    }

    fn instantiate(&mut self, overlay: OverlayId, base: u32) -> Result<Linked, Trap> {
        let (code, shared) = (self.0.host().code.clone(), self.shared());
        let source = &code.game.overlays[overlay];
        let mut imports = Vec::<Extern>::new();
        for &import in &source.module.imports {
            imports.push(match import {
                Import::Memory => shared.memory.into(),
                Import::Table => shared.table.into(),
                Import::StackPointer => shared.stack_pointer.into(),
                Import::MemoryBase => global(&mut self.0, Mutability::Const, base)?.into(),
                Import::TableBase => global(&mut self.0, Mutability::Const, source.table.start)?.into(),
                Import::Call(name) => self.host_function(overlay, name)?.into(),
            });
        }
        let instance =
            Instance::new(&mut self.0, code.module(overlay)?, &imports).map_err(|error| self.recover(error))?;
        Ok(Linked {
            entry_point: instance.get_typed_func(&mut self.0, ENTRY_POINT).ok(),
            startup: Startup::ALL.map(|function| instance.get_typed_func(&mut self.0, function.export_name()).ok()),
            table_entries: source
                .table
                .clone()
                .filter_map(|entry| shared.table.get(&mut self.0, entry.into()))
                .collect(),
        })
    }

    fn host_function(&mut self, overlay: OverlayId, name: &'static str) -> Result<Func, Trap> {
        if let Some(&function) = self.0.host().host_functions.get(&(overlay, name)) {
            return Ok(function);
        }
        let function = host_function(&mut self.0, name, overlay).ok_or_else(|| format!("the API has no `{name}`"))?;
        self.0.host().host_functions.insert((overlay, name), function);
        Ok(function)
    }

    fn linked(&mut self, overlay: OverlayId) -> Result<Rc<Linked>, Trap> {
        self.0.host().linked[overlay].clone().ok_or_else(|| "the overlay is not loaded".into())
    }

    fn table_range(&mut self, overlay: OverlayId) -> std::ops::Range<u64> {
        let range = &self.0.host().code.game.overlays[overlay].table;
        range.start.into()..range.end.into()
    }

    /// A trap leaves the stack pointer wherever it was.
    #[cold]
    fn recover(&mut self, error: Error) -> Trap {
        let _ = self.shared().stack_pointer.set(&mut self.0, Val::I32(STACK_TOP as i32));
        describe(error)
    }
}

impl<S: HostStore> Vm for Wasmtime<S> {
    #[inline]
    fn engine(&mut self) -> &mut Engine {
        &mut self.0.host().engine
    }

    #[inline]
    fn engine_and_memory(&mut self) -> (&mut Engine, &mut [u8]) {
        let (memory, host) = self.shared().memory.data_and_store_mut(&mut self.0);
        (&mut host.engine, memory)
    }

    fn grow_memory(&mut self, pages: u32) -> Result<(), Trap> {
        self.shared().memory.grow(&mut self.0, pages.into()).map(drop).map_err(describe)
    }

    fn link(&mut self, overlay: OverlayId, base: u32) -> Result<(), Trap> {
        let linked = match self.0.host().instances.get(&(overlay, base)).cloned() {
            Some(linked) => {
                for (entry, function) in self.table_range(overlay).zip(&linked.table_entries) {
                    self.shared().table.set(&mut self.0, entry, function.clone()).map_err(describe)?;
                }
                linked
            }
            None => {
                let linked = Rc::new(self.instantiate(overlay, base)?);
                self.0.host().instances.insert((overlay, base), linked.clone());
                linked
            }
        };
        self.0.host().linked[overlay] = Some(linked);
        Ok(())
    }

    fn unlink(&mut self, overlay: OverlayId) {
        self.0.host().linked[overlay] = None;
        let range = self.table_range(overlay);
        let emptied = self.shared().table.fill(&mut self.0, range.start, Ref::Func(None), range.end - range.start);
        emptied.expect("the table was sized to hold every overlay's range");
    }

    fn start(&mut self, overlay: OverlayId, function: Startup) -> Result<(), Trap> {
        let linked = self.linked(overlay)?;
        let Some(function) = &linked.startup[function as usize] else { return Ok(()) };
        function.call(&mut self.0, ()).map_err(|error| self.recover(error))
    }

    fn run(&mut self, overlay: OverlayId, callback: Callback) -> Result<bool, Trap> {
        let linked = self.linked(overlay)?;
        let Some(entry_point) = &linked.entry_point else { return Ok(false) };
        let result = entry_point.call(&mut self.0, (callback as u32, BATCH));
        result.map(|has_callback| has_callback != 0).map_err(|error| self.recover(error))
    }

    fn fuel(&self) -> u64 {
        self.0.as_context().get_fuel().expect("the engine counts fuel")
    }

    fn set_fuel(&mut self, fuel: u64) {
        self.0.as_context_mut().set_fuel(fuel).expect("the engine counts fuel");
    }
}

fn global(store: impl AsContextMut, mutability: Mutability, value: u32) -> Result<Global, Trap> {
    Global::new(store, GlobalType::new(ValType::I32, mutability), Val::I32(value as i32)).map_err(describe)
}

fn describe(error: Error) -> Trap {
    use wasmtime::Trap::*;
    match error.downcast_ref() {
        Some(OutOfFuel) => "it ran for too long; is it an endless loop?".into(),
        Some(StackOverflow) => "it overflowed the stack".into(),
        Some(MemoryOutOfBounds) => "it used an address outside memory, or overflowed the stack".into(),
        Some(IndirectCallToNull) => "it called a null function pointer, or one into an unloaded overlay".into(),
        _ => error.root_cause().to_string(),
    }
}
