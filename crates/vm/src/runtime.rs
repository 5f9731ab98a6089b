//! One store: the shared memory and table, and the overlays linked into them.

use std::ops::Range;
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::Arc;

use smallkey_abi::{Callback, ENTRY_POINT};
use smallkey_core::{Engine, Launch, Runtime, Trap, Vm};
use smallkey_overlay::layout::{BATCH, MAX_MEMORY_BYTES, PAGE_BYTES, STACK_TOP};
use smallkey_overlay::{CALLS, Hook, Import, OverlayId};

use crate::backend::{
    self, AsContextMut, Caller, Error, Extern, FUNCTIONS, Func, Global, Memory, MemoryType, Mutability, NULL, Ref,
    Store, StoreLimits, StoreLimitsBuilder, Table, TableType, TypedFunc, Val, function_in, global, plain,
};
use crate::code::Code;
use crate::glue::host_function;
use crate::traps::describe;

/// A store, or the view of it that a host function gets.
pub(crate) struct Sandbox<S>(pub S);

pub(crate) struct Host {
    engine: Engine,
    code: Arc<Code>,
    /// Set as soon as the store exists.
    shared: Option<Shared>,
    /// The shared memory as of its last growth. Asking the store each time takes a fifth of a small callback's time.
    bytes: NonNull<[u8]>,
    limits: StoreLimits,
    /// By overlay. A store never frees an instance, so each overlay has one, which serves it at every address.
    instances: Vec<Option<Rc<Instance>>>,
    /// By their place in [`CALLS`].
    host_functions: Vec<Option<Func>>,
}

#[derive(Clone, Copy)]
struct Shared {
    memory: Memory,
    table: Table,
    stack_pointer: Global,
}

struct Instance {
    entry_point: Option<TypedFunc<(u32, u32), u32>>,
    hooks: [Option<TypedFunc<u32, ()>>; Hook::ALL.len()],
    /// What instantiating put in the overlay's range of the table.
    table_entries: Vec<Ref>,
}

impl Sandbox<Store<Host>> {
    pub fn new(code: Arc<Code>, engine: Engine) -> Result<Self, Trap> {
        let table_size = code.game.table_size();
        let host = Host {
            engine,
            shared: None,
            bytes: NonNull::from(&mut []),
            limits: StoreLimitsBuilder::new().instances(usize::MAX).build(),
            instances: vec![None; code.game.overlays.len()],
            host_functions: vec![None; CALLS.len()],
            code: code.clone(),
        };
        let mut store = Store::new(&code.translator.engine, host);
        store.limiter(|host| &mut host.limits);
        let memory = Memory::new(&mut store, MemoryType::new(0, Some(MAX_MEMORY_BYTES / PAGE_BYTES)));
        let table = Table::new(&mut store, TableType::new(FUNCTIONS, table_size, None), NULL);
        let stack_pointer = global(&mut store, Mutability::Var, STACK_TOP);
        store.data_mut().shared = Some(Shared {
            memory: memory.map_err(|error| format!("there is no address space for the overlays' memory: {error}"))?,
            table: table.map_err(plain)?,
            stack_pointer: stack_pointer?,
        });
        let mut runtime = Self(store);
        // With no compiler to wait for, the first load of an overlay can be made as quick as the rest.
        if code.is_finished() {
            for overlay in 0..code.game.overlays.len() {
                // One that fails here will say why when it is loaded.
                let _ = runtime.link(overlay);
                runtime.unlink(overlay);
            }
        }
        Ok(runtime)
    }
}

impl Runtime for Sandbox<Store<Host>> {
    fn view(&self) -> (&Engine, &[u8]) {
        (&self.0.data().engine, self.shared().memory.data(&self.0))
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

impl HostStore for Caller<'_, Host> {
    #[inline]
    fn host(&mut self) -> &mut Host {
        self.data_mut()
    }
}

impl<S: HostStore> Sandbox<S> {
    #[inline]
    fn shared(&self) -> Shared {
        self.0.as_context().data().shared.expect("set when the store was made")
    }

    fn instantiate(&mut self, overlay: OverlayId) -> Result<Instance, Trap> {
        let (code, shared) = (self.0.host().code.clone(), self.shared());
        let source = &code.game.overlays[overlay];
        let mut imports = Vec::<Extern>::new();
        for &import in &source.module.imports {
            imports.push(match import {
                Import::Memory => shared.memory.into(),
                Import::Table => shared.table.into(),
                Import::StackPointer => shared.stack_pointer.into(),
                Import::TableBase => global(&mut self.0, Mutability::Const, source.table.start)?.into(),
                Import::OwnId => global(&mut self.0, Mutability::Const, overlay as u32)?.into(),
                Import::Call(index) => self.host_function(index).into(),
            });
        }
        let instance = backend::instantiate(&mut self.0, code.module(overlay)?, imports)?;
        Ok(Instance {
            entry_point: instance.get_typed_func(&mut self.0, ENTRY_POINT).ok(),
            hooks: Hook::ALL.map(|hook| instance.get_typed_func(&mut self.0, hook.export_name()).ok()),
            table_entries: self.table_range(overlay).filter_map(|entry| shared.table.get(&mut self.0, entry)).collect(),
        })
    }

    fn host_function(&mut self, index: usize) -> Func {
        let known = self.0.host().host_functions[index];
        let function = known.or_else(|| host_function(&mut self.0, CALLS[index].0));
        self.0.host().host_functions[index] = function;
        function.expect("the list and the glue derive from one definition")
    }

    #[inline]
    fn instance(&mut self, overlay: OverlayId) -> Result<Rc<Instance>, Trap> {
        self.0.host().instances[overlay].clone().ok_or_else(|| "the overlay is not loaded".into())
    }

    fn table_range(&mut self, overlay: OverlayId) -> Range<u64> {
        let range = &self.0.host().code.game.overlays[overlay].table;
        range.start.into()..range.end.into()
    }

    /// A trap leaves the stack pointer wherever it was.
    #[cold]
    fn recover(&mut self, error: Error) -> Trap {
        let stack_pointer = self.shared().stack_pointer;
        let reached = stack_pointer.get(&mut self.0).i32().unwrap_or_default() as u32;
        let _ = stack_pointer.set(&mut self.0, Val::I32(STACK_TOP as i32));
        describe(error, &self.0.host().code, reached)
    }
}

impl<S: HostStore> Vm for Sandbox<S> {
    #[inline]
    fn engine(&mut self) -> &mut Engine {
        &mut self.0.host().engine
    }

    #[inline]
    #[allow(unsafe_code, reason = "it is the engine's most frequent call")]
    fn engine_and_memory(&mut self) -> (&mut Engine, &mut [u8]) {
        let host = self.0.host();
        // SAFETY: The store owns these bytes, apart from the engine, and stays borrowed for as long as they are. They
        // move only in `grow_memory`, since a module that could grow them is refused.
        (&mut host.engine, unsafe { host.bytes.as_mut() })
    }

    fn grow_memory(&mut self, pages: u32) -> Result<(), Trap> {
        let memory = self.shared().memory;
        let grown = memory.grow(&mut self.0, pages.into());
        self.0.host().bytes = memory.data_mut(&mut self.0).into();
        grown.map(drop).map_err(plain)
    }

    fn link(&mut self, overlay: OverlayId) -> Result<(), Trap> {
        let Some(instance) = self.0.host().instances[overlay].clone() else {
            self.0.host().instances[overlay] = Some(Rc::new(self.instantiate(overlay)?));
            return Ok(());
        };
        let table = self.shared().table;
        let mut entries = self.table_range(overlay).zip(&instance.table_entries);
        entries.try_for_each(|(entry, function)| table.set(&mut self.0, entry, Ref::clone(function))).map_err(plain)
    }

    fn unlink(&mut self, overlay: OverlayId) {
        let range = self.table_range(overlay);
        let emptied = self.shared().table.fill(&mut self.0, range.start, NULL, range.end - range.start);
        emptied.expect("the table was sized to hold every overlay's range");
    }

    fn hook(&mut self, overlay: OverlayId, hook: Hook, base: u32) -> Result<(), Trap> {
        let instance = self.instance(overlay)?;
        let Some(function) = &instance.hooks[hook as usize] else { return Ok(()) };
        function.call(&mut self.0, base).map_err(|error| self.recover(error))
    }

    fn run(&mut self, overlay: OverlayId, callback: Callback) -> Result<bool, Trap> {
        let instance = self.instance(overlay)?;
        let Some(entry_point) = &instance.entry_point else { return Ok(false) };
        let result = entry_point.call(&mut self.0, (callback as u32, BATCH));
        result.map(|has_callback| has_callback != 0).map_err(|error| self.recover(error))
    }

    fn call(&mut self, pointer: u32) -> Result<(), Trap> {
        let entry = self.shared().table.get(&mut self.0, pointer.into());
        let function = entry.and_then(|entry| function_in(&entry)).ok_or("it is not a function")?;
        function.call(&mut self.0, &[], &mut []).map_err(|error| self.recover(error))
    }

    fn fuel(&self) -> u64 {
        self.0.as_context().get_fuel().expect("the engine counts fuel")
    }

    fn set_fuel(&mut self, fuel: u64) {
        self.0.as_context_mut().set_fuel(fuel).expect("the engine counts fuel");
    }
}
