//! The images that a draw list refers to, and those that are made from them as they are needed.

use std::collections::HashMap;

use smallkey_abi::Point;
use smallkey_core::Machine;
use smallkey_link::{Attributes, Game, LinkedSprite, SpriteId};
use smallkey_pack::{Image, ImageId, Palette, Pixel, premultiply, unpremultiply};

#[derive(Clone, Copy)]
pub struct Art<'a> {
    pub(crate) images: &'a [Image],
    palettes: &'a [Palette],
    sprites: &'a [LinkedSprite],
}

impl<'a> Art<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { images: &game.images, palettes: &game.palettes, sprites: &game.sprites }
    }

    /// With no palettes and no sprites.
    pub fn plain(images: &'a [Image]) -> Self {
        Self { images, palettes: &[], sprites: &[] }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Unpacked {
    /// By sprite, each with whether it has been drawn since the last picture began.
    objects: Vec<Option<(Vec<Image>, bool)>>,
    altered: HashMap<(ImageId, Attributes), Image>,
}

impl Unpacked {
    /// Frees the objects that the machine no longer needs, and unpacks those that it has come to.
    pub fn follow(&mut self, machine: &Machine) {
        const MAX_ALTERED: usize = 10_000;
        for sprite in 0..machine.game().sprites.len() {
            if machine.needs_object(sprite) {
                self.unpack(Art::of(machine.game()), sprite).1 = false;
            } else if let Some(object) = self.objects.get_mut(sprite) {
                object.take_if(|(_, is_drawn)| !std::mem::take(is_drawn));
            }
        }
        if self.altered.len() > MAX_ALTERED {
            self.altered.clear();
        }
    }

    pub fn object_bytes(&self) -> usize {
        self.objects.iter().flatten().flat_map(|(images, _)| images).map(|image| size_of_val(image.pixels())).sum()
    }

    /// A portrait belongs to no room or overlay, so this unpacks too, for as long as the sprite is drawn.
    pub fn object(&mut self, art: Art, sprite: SpriteId) -> &[Image] {
        let (images, is_drawn) = self.unpack(art, sprite);
        *is_drawn = true;
        images
    }

    fn unpack(&mut self, art: Art, sprite: SpriteId) -> &mut (Vec<Image>, bool) {
        if sprite >= self.objects.len() {
            self.objects.resize(sprite + 1, None);
        }
        self.objects[sprite].get_or_insert_with(|| (art.sprites[sprite].bank.unpack().unwrap_or_default(), false))
    }

    pub fn altered(&mut self, art: Art, image: ImageId, attributes: Attributes) -> &Image {
        self.altered.entry((image, attributes)).or_insert_with(|| {
            let (image, palette) = (&art.images[image as usize], art.palettes.get(usize::from(attributes.palette)));
            let along = |at: i32, length: i32, flipped: bool| if flipped { length - 1 - at } else { at };
            let [flip_x, flip_y] = attributes.flips();
            Image::from_fn(image.size(), |at| {
                let pixel =
                    image.pixel(Point::new(along(at.x, image.width, flip_x), along(at.y, image.height, flip_y)));
                palette.and_then(|palette| recoloured(pixel, palette)).unwrap_or(pixel)
            })
        })
    }
}

fn recoloured(pixel: Pixel, palette: &Palette) -> Option<Pixel> {
    let [red, green, blue, alpha] = unpremultiply(pixel);
    palette.get(&[red, green, blue]).map(|&[red, green, blue]| premultiply([red, green, blue, alpha]))
}
