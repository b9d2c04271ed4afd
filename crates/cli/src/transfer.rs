//! `export` and `import`: all the saves as one file.

use std::io::Write;
use std::path::PathBuf;

use pocketcade_command::failure::{Failure, Result, warn};
use pocketcade_command::files::{self, Output};
use pocketcade_command::folder::Folder;
use pocketcade_console::{Cartridges, Console};

use crate::args::Transfer;

pub(crate) fn export(catalog: Cartridges, args: &Transfer) -> Result<()> {
    let folder = Folder::choose_path(&args.data_dir)?;
    files::refuse_in_saves(&folder, [&*args.file])?;
    if args.data_dir.is_some() && !folder.is_dir() {
        return Err(Failure::file(&folder, "there is no such folder of saves"));
    }
    let mut console = open_saves(catalog, folder.clone());
    if !console.has_saves() {
        let is_backup = args.file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        if is_backup {
            return Err(Failure::file(
                &folder,
                "nothing is saved here, so the file is left as it is",
            ));
        }
        warn("nothing has been saved yet, so the export is empty");
    }
    let (mut output, mut file) = Output::create(&args.file)?;
    let text = console.export();
    console.take_notices().iter().for_each(|notice| warn(notice));
    let text = text.map_err(|cause| Failure::file(&folder, console.words().text(&cause)))?;
    output.check(file.write_all(text.as_bytes()))?;
    output.commit()
}

pub(crate) fn import(catalog: Cartridges, args: &Transfer) -> Result<()> {
    let mut console = open_saves(catalog, Folder::choose_path(&args.data_dir)?);
    let added = console.import(files::open(&args.file)?);
    console.take_notices().iter().for_each(|notice| warn(notice));
    let added = added.map_err(|it| Failure::file(&args.file, console.words().text(it.cause())))?;
    writeln!(std::io::stdout(), "{}", console.words().text(&added)).map_err(Failure::stdout)
}

fn open_saves(catalog: Cartridges, folder: PathBuf) -> Console {
    let mut console = Console::headless(catalog);
    console.keep_saves(Folder::new(folder));
    console
}
