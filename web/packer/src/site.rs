//! The site's files.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use pocketcade_flasher::Build;
use pulldown_cmark_escape::escape_html;
use wasm_bindgen_cli_support::Bindgen;

use crate::{guide, icon};

pub(crate) const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
const NOTICES_PAGE: &str = "notices.html";
const NOTICES: &str = "crates/gui/NOTICES.txt";
const WRITTEN_BY_HAND: &[&str] = &[
    PAGE,
    WORKER,
    NOTICES_PAGE,
    "manifest.json",
    "app/attachments.js",
    "app/clipboard.js",
    "app/cover.js",
    "app/elements.js",
    "app/jobs.js",
    "app/mirror.css",
    "app/mirror.js",
    "app/photos.js",
    "app/pointers.js",
    "app/reload.js",
    "app/status.js",
    "app/start.js",
    "app/style.css",
    "app/worker.js",
    "app/flash.js",
    "app/guide.css",
    "app/look.js",
    "app/serial.js",
];
/// Each module's name in the site, and rustc's name for it.
const MODULES: [(&str, &str); 5] = [
    ("pocketcade", "pocketcade_web.wasm"),
    ("decoder", "pocketcade_web_decoder.wasm"),
    ("flasher", "pocketcade_web_flasher.wasm"),
    ("analysis", "pocketcade_analysis_module.wasm"),
    ("sudoku-photo", "pocketcade_sudoku_photo_module.wasm"),
];
/// The files that must match one another. The site has the version in this folder's name, so no
/// cache can mix two versions.
const APP: &str = "app/";

/// Each file's contents, by its path within the site.
pub(crate) struct Site(BTreeMap<String, Vec<u8>>);

impl Site {
    /// `top` is the top of the repository.
    pub(crate) fn pack(top: &Path, modules: &Path) -> Result<Self> {
        let page = top.join("web/page");
        let mut files = guide::files(top)?;
        for &name in WRITTEN_BY_HAND {
            let text = fs::read(page.join(name)).with_context(|| format!("cannot read {name}"))?;
            files.insert(name.to_owned(), text);
        }
        for side in [192, 512] {
            files.insert(format!("icon-{side}.png"), icon::png(side)?);
        }
        for build in Build::ALL {
            files.insert(format!("firmware/pocketcade-{}.hex", build.name()), build.hex().into());
        }
        let bound = modules.join("bound");
        for (name, module) in MODULES {
            bind(&modules.join(module), name, &bound)?;
            for file in [format!("{name}.js"), format!("{name}_bg.wasm")] {
                files.insert(format!("{APP}{file}"), fs::read(bound.join(file))?);
            }
            // tsc checks the page and its tests against these types.
            let types = format!("{name}.d.ts");
            fs::copy(bound.join(&types), page.join(APP).join(&types))?;
        }
        let mut notices = String::new();
        escape_html(&mut notices, &fs::read_to_string(top.join(NOTICES)).context(NOTICES)?)?;
        let mut site = Self(files);
        site.replace(NOTICES_PAGE, "@NOTICES@", &notices);
        Ok(site.stamped())
    }

    pub(crate) fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    /// Replaces `folder`, once the whole site is on the disk beside it.
    pub(crate) fn write(&self, folder: &Path) -> Result<()> {
        let clear = |path: &Path| if path.exists() { fs::remove_dir_all(path) } else { Ok(()) };
        let write = || {
            let draft = folder.with_extension("new");
            clear(&draft)?;
            for (name, contents) in &self.0 {
                let path = draft.join(name);
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                fs::write(path, contents)?;
            }
            clear(folder)?;
            fs::rename(draft, folder)
        };
        write().with_context(|| format!("cannot write {}", folder.display()))
    }

    fn stamped(self) -> Self {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        let version = format!("{:016x}", hasher.finish());
        let app = format!("app-{version}/");
        let renamed = self.0.into_iter().map(|(name, bytes)| (name.replace(APP, &app), bytes));
        let mut site = Self(renamed.collect());

        let names = site.0.keys().map(String::as_str);
        let cached = names.filter(|name| ![PAGE, WORKER].contains(name)).collect::<Vec<_>>();
        site.replace(WORKER, "@FILES@", &cached.join(" "));
        site.replace(WORKER, "@VERSION@", &version);
        let pages: Vec<_> = site.0.keys().filter(|name| name.ends_with(".html")).cloned().collect();
        for page in pages {
            site.replace(&page, &format!("\"{APP}"), &format!("\"{app}"));
        }
        site
    }

    fn replace(&mut self, name: &str, from: &str, to: &str) {
        if let Some(file) = self.0.get_mut(name) {
            *file = String::from_utf8_lossy(file).replace(from, to).into_bytes();
        }
    }
}

fn bind(module: &Path, name: &str, out: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    bindgen.generate(out)
}
