//! A window that shows the canvas at a whole multiple of its size, scaled by the GPU.
#![allow(unsafe_code, reason = "every OpenGL call is unsafe")]

use std::num::NonZeroU32;
use std::sync::Arc;

use anyhow::{Context as _, Result, anyhow, ensure};
use glow::HasContext;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use smallkey_abi::{Point, Rect};
use smallkey_link::Game;
use smallkey_render::Canvas;
use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Fullscreen, Icon, Window};

/// Fields drop in this order, and each needs those after it.
pub(super) struct Display {
    pub gl: Arc<glow::Context>,
    texture: glow::Texture,
    context: PossiblyCurrentContext,
    surface: Surface<WindowSurface>,
    pub window: Window,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, game: &Game, fullscreen: bool) -> Result<Self> {
        let physical = |size: Point| PhysicalSize::new(size.x as u32, size.y as u32);
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next())
            .map(|monitor| monitor.size());
        let space =
            monitor.map_or(game.screen * 3, |size| Point::new(size.width as i32 * 4 / 5, size.height as i32 * 4 / 5));
        let attributes = Window::default_attributes()
            .with_title(game.title.replace(char::is_control, " "))
            .with_window_icon(game.icon.as_ref().and_then(|icon| {
                Icon::from_rgba(
                    icon.pixels().iter().copied().flat_map(smallkey_pack::unpremultiply).collect(),
                    icon.width as u32,
                    icon.height as u32,
                )
                .ok()
            }))
            .with_inner_size(physical(fitted(game.screen, space).size()))
            .with_min_inner_size(physical(game.screen))
            .with_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        let (window, config) = DisplayBuilder::new()
            .with_window_attributes(Some(attributes))
            .build(event_loop, ConfigTemplateBuilder::new().with_alpha_size(0), |configs| {
                // A picture cannot be copied onto a multisampled window.
                let plainest = configs.min_by_key(|config| (config.num_samples(), config.supports_transparency()));
                plainest.expect("glutin fails before this if there is no configuration")
            })
            .map_err(|error| anyhow!("{error}"))?;
        let window = window.context("no window was made")?;
        window.set_cursor_visible(!fullscreen);

        let (display, handle) = (config.display(), window.window_handle()?.as_raw());
        let wanted = |api| ContextAttributesBuilder::new().with_context_api(api).build(Some(handle));
        // SAFETY: the window outlives the context and the surface, and the context is current on this thread from
        // before the first OpenGL call until it drops.
        unsafe {
            let context = display
                .create_context(&config, &wanted(ContextApi::OpenGl(None)))
                .or_else(|_| display.create_context(&config, &wanted(ContextApi::Gles(Some(Version::new(3, 0))))))?;
            let surface =
                display.create_window_surface(&config, &window.build_surface_attributes(Default::default())?)?;
            let context = context.make_current(&surface)?;
            // Without it the picture may tear, but the game's speed is the same.
            let _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));

            let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            ensure!(gl.version().major >= 3, "the driver has version {}.{}", gl.version().major, gl.version().minor);
            let texture = gl.create_texture().map_err(anyhow::Error::msg)?;
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(gl.create_framebuffer().map_err(anyhow::Error::msg)?));
            gl.framebuffer_texture_2d(
                glow::READ_FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(texture),
                0,
            );
            gl.clear_color(0.0, 0.0, 0.0, 1.0);
            Ok(Self { gl: Arc::new(gl), texture, context, surface, window })
        }
    }

    pub fn switch_fullscreen(&self) {
        let was_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(was_windowed.then_some(Fullscreen::Borderless(None)));
        self.window.set_cursor_visible(!was_windowed);
    }

    /// `space` is the part of the window to show it in.
    pub fn draw(&self, canvas: &Canvas, space: Rect) {
        self.window.resize_surface(&self.surface, &self.context);
        let (Point { x, y }, to) = (canvas.size(), fitted(canvas.size(), space.size()).moved(space.corner()));
        let height = self.window.inner_size().height as i32;
        let pixels = glow::PixelUnpackData::Slice(Some(canvas.pixels().as_flattened()));
        // SAFETY: the context is current, and the canvas has four bytes for each of the pixels that are read.
        unsafe {
            // Tools draw with the same context.
            self.gl.disable(glow::SCISSOR_TEST);
            self.gl.bind_texture(glow::TEXTURE_2D, Some(self.texture));
            self.gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::RGBA8 as i32,
                x,
                y,
                0,
                glow::RGBA,
                glow::UNSIGNED_BYTE,
                pixels,
            );
            self.gl.clear(glow::COLOR_BUFFER_BIT);
            // OpenGL counts rows from the bottom.
            self.gl.blit_framebuffer(
                0,
                0,
                x,
                y,
                to.x,
                height - to.y,
                to.right(),
                height - to.bottom(),
                glow::COLOR_BUFFER_BIT,
                glow::NEAREST,
            );
        }
    }

    pub fn present(&self) -> Result<()> {
        self.window.pre_present_notify();
        Ok(self.surface.swap_buffers(&self.context)?)
    }
}

/// The largest whole multiple of the picture that fits the space, centred in it.
pub fn fitted(picture: Point, space: Point) -> Rect {
    let size = picture * (space.x / picture.x).min(space.y / picture.y).max(1);
    Rect::at(Point::new((space.x - size.x) / 2, (space.y - size.y) / 2), size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_scaled_by_whole_numbers_only() {
        let picture = Point::new(320, 180);
        assert_eq!(fitted(picture, Point::new(1920, 1080)), Rect::new(0, 0, 1920, 1080));
        assert_eq!(fitted(picture, Point::new(1366, 768)), Rect::new(43, 24, 1280, 720));
        assert_eq!(fitted(picture, Point::new(300, 900)), Rect::new(-10, 360, 320, 180));
    }
}
