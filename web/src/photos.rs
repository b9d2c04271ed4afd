//! The player's photos, shrunk and decoded by the browser: see `photos.js`.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::task::Poll;

use egui::{ColorImage, Context, DroppedFileHandle};
use gloo_events::EventListener;
use js_sys::Uint8Array;
use pocketcade_photos::{Photo, PhotoError};
use pocketcade_ui::{PhotoNews, Photos, PictureReader};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};

use crate::{dom, jobs};

/// So many are shrunk at once. Each holds a whole photo in memory.
const WORKERS: u8 = 2;
/// Between frames while photos are shrunk. Without a graphics card, frames would take most of the time.
const PROGRESS_SECONDS: f32 = 0.5;

#[wasm_bindgen(raw_module = "./photos.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn measure(file: &Blob) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn shrink(
        file: &File,
        width: u32,
        side: u32,
        qualities: Vec<u8>,
        small: usize,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn read(
        module: &str,
        file: &Blob,
        width: u32,
        numbers: Vec<f32>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    async fn pixels(jpeg: Vec<u8>, side: u32) -> Result<JsValue, JsValue>;
}

#[derive(Default)]
struct Work {
    waiting: VecDeque<File>,
    workers: u8,
    news: Vec<PhotoNews>,
    decoded: BTreeMap<u64, Poll<Option<ColorImage>>>,
}

impl Work {
    fn show(&self, ctx: &Context) {
        ctx.request_repaint_after_secs(if self.workers > 0 { PROGRESS_SECONDS } else { 0.0 });
    }
}

pub(crate) struct BrowserPhotos {
    ctx: Context,
    work: Rc<RefCell<Work>>,
    /// The browser's dialog works for as long as this is kept.
    chooser: Option<EventListener>,
}

impl BrowserPhotos {
    pub(crate) fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), work: Rc::default(), chooser: None }
    }
}

impl Photos for BrowserPhotos {
    fn choose(&mut self) {
        let (ctx, work) = (self.ctx.clone(), self.work.clone());
        let take = move |files: Vec<File>| _ = start(&ctx, &work, files.into_iter());
        // An iPhone converts its HEIC photos when only these are accepted.
        self.chooser = dom::choose_files("image/jpeg,image/png", true, take);
    }

    fn open_dropped(&mut self, files: &[DroppedFileHandle]) -> bool {
        start(&self.ctx, &self.work, files.iter().filter_map(|file| file.web_file().cloned()))
    }

    fn take_news(&mut self) -> Vec<PhotoNews> {
        std::mem::take(&mut self.work.borrow_mut().news)
    }

    fn cancel(&mut self) {
        self.work.borrow_mut().waiting.clear();
    }

    fn pixels(&mut self, photo: &Photo) -> Poll<Option<ColorImage>> {
        let (id, decoded) = (photo.id(), &mut self.work.borrow_mut().decoded);
        match decoded.insert(id, Poll::Pending) {
            Some(Poll::Ready(image)) => {
                decoded.remove(&id);
                return Poll::Ready(image);
            }
            Some(Poll::Pending) => {}
            None => {
                let (ctx, work, jpeg) =
                    (self.ctx.clone(), self.work.clone(), photo.jpeg().to_vec());
                spawn_local(async move {
                    let rgba = pixels(jpeg, Photo::SIDE).await.ok().map(bytes);
                    let size = [Photo::SIDE as usize; 2];
                    let image = rgba.map(|rgba| ColorImage::from_rgba_premultiplied(size, &rgba));
                    work.borrow_mut().decoded.insert(id, Poll::Ready(image));
                    work.borrow().show(&ctx);
                });
            }
        }
        Poll::Pending
    }
}

/// Starts on the pictures among `files`, and tells whether there are any.
fn start(ctx: &Context, work: &Rc<RefCell<Work>>, files: impl Iterator<Item = File>) -> bool {
    let pictures =
        Vec::from_iter(files.filter(|it| it.type_().starts_with("image/") || is_heic(it)));
    if pictures.is_empty() {
        return false;
    }
    let mut shared = work.borrow_mut();
    shared.news.push(PhotoNews::Coming(pictures.len(), None));
    shared.waiting.extend(pictures);
    for _ in std::mem::replace(&mut shared.workers, WORKERS)..WORKERS {
        let (ctx, work) = (ctx.clone(), work.clone());
        spawn_local(async move {
            let next = || work.borrow_mut().waiting.pop_front();
            while let Some(file) = next() {
                let photo = shrunk(&file).await;
                work.borrow_mut().news.push(PhotoNews::Shrunk(file.name(), photo));
                work.borrow().show(&ctx);
            }
            work.borrow_mut().workers -= 1;
            work.borrow().show(&ctx);
        });
    }
    ctx.request_repaint();
    true
}

/// What `reader` makes of the picture in `file`.
pub(crate) async fn reading(
    reader: PictureReader,
    file: &[u8],
    numbers: Vec<f32>,
) -> Result<Vec<u8>, PhotoError> {
    let (is_heic, parts) =
        (pocketcade_photos::is_heic(file), js_sys::Array::of1(&Uint8Array::from(file)));
    let file = Blob::new_with_u8_array_sequence(&parts).map_err(|_| PhotoError::TooLarge)?;
    let [width, height] = size(&file, is_heic).await?;
    let needed =
        (width * u64::from(reader.longest_side)).div_ceil(width.max(height).max(1)).min(width);
    let read = read(reader.module, &file, needed as u32, numbers)
        .await
        .map_err(|_| PhotoError::Damaged)?;
    jobs::answer(&read).map_err(|cause| PhotoError::Io(cause.into()))
}

/// Its width and height, if they are within the limits.
async fn size(file: &Blob, is_heic: bool) -> Result<[u64; 2], PhotoError> {
    if file.size() > (Photo::LARGEST_FILE_MIB << 20) as f64 {
        return Err(PhotoError::TooLarge);
    }
    let unreadable = |_| if is_heic { PhotoError::Heic } else { PhotoError::Damaged };
    let size = js_sys::Array::from(&measure(file).await.map_err(unreadable)?);
    let [width, height] = [0, 1].map(|axis| size.get(axis).as_f64().unwrap_or(0.0) as u64);
    if width * height > Photo::MOST_PIXELS {
        Err(PhotoError::TooManyPixels(width * height))
    } else {
        Ok([width, height])
    }
}

async fn shrunk(file: &File) -> Result<Photo, PhotoError> {
    let [width, height] = size(file, is_heic(file)).await?;
    let needed = (width * u64::from(Photo::SIDE)).div_ceil(width.min(height).max(1)).min(width);
    let jpeg =
        shrink(file, needed as u32, Photo::SIDE, Photo::QUALITIES.into(), Photo::SMALL_BYTES);
    Ok(Photo::of_jpeg(bytes(jpeg.await.map_err(|_| PhotoError::Damaged)?)))
}

fn is_heic(file: &File) -> bool {
    [".heic", ".heif"].iter().any(|ending| file.name().to_ascii_lowercase().ends_with(ending))
}

fn bytes(array: JsValue) -> Vec<u8> {
    Uint8Array::new(&array).to_vec()
}
