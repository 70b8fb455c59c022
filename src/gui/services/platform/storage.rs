//! Where the saves live: in files on the desktop, and in local storage on the web.

#[cfg(not(target_arch = "wasm32"))]
pub use folder::unused_path;

#[derive(Clone, Debug)]
pub enum Storage {
    /// Nothing is kept.
    Nowhere,
    #[cfg(not(target_arch = "wasm32"))]
    Folder(std::path::PathBuf),
    #[cfg(target_arch = "wasm32")]
    Browser,
}

/// One of the JSON documents that are stored.
#[derive(Clone, Copy)]
pub enum Document {
    /// Scores, stars, waiting runs and settings.
    Save,
    /// The laboratory's scenes and series.
    Laboratory,
}

impl Document {
    fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Laboratory => "laboratory",
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn file_name(self) -> String {
        format!("{}.json", self.name())
    }

    #[cfg(target_arch = "wasm32")]
    fn key(self) -> String {
        format!("boulder-bop/{}", self.name())
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod folder {
    use std::{
        fs::{self, File},
        io::{self, Write},
        path::{Path, PathBuf},
        time::Duration,
    };

    use super::{Document, Storage};

    impl Storage {
        /// Runs `work` on the folder, and names the folder in its error.
        fn in_folder<T: Default>(
            &self,
            work: impl FnOnce(&Path) -> io::Result<T>,
        ) -> Result<T, String> {
            match self {
                Self::Nowhere => Ok(T::default()),
                Self::Folder(folder) => {
                    work(folder).map_err(|error| format!("{}: {error}", folder.display()))
                }
            }
        }

        /// Keeps other windows out for as long as the result lives.
        pub fn lock(&self) -> Result<Option<File>, String> {
            self.in_folder(|folder| {
                // If the lock file cannot be created, writes will fail too, but the save can still be read.
                let Ok(lock) = fs::create_dir_all(folder)
                    .and_then(|()| File::create(folder.join("save.lock")))
                else {
                    return Ok(None);
                };
                for _ in 0..200 {
                    match lock.try_lock() {
                        Err(fs::TryLockError::WouldBlock) => {
                            std::thread::sleep(Duration::from_millis(5))
                        }
                        _ => return Ok(Some(lock)),
                    }
                }
                Err(io::Error::other("another window is holding the save"))
            })
        }

        pub fn read(&self, document: Document) -> Result<Option<Vec<u8>>, String> {
            self.in_folder(|folder| match fs::read(folder.join(document.file_name())) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                read => read.map(Some),
            })
        }

        /// The old document stays whole until the new one is safely on disk.
        pub fn write(&self, document: Document, text: &str) -> Result<(), String> {
            self.in_folder(|folder| {
                let draft = folder.join("save.draft");
                let mut file = File::create(&draft)?;
                file.write_all(text.as_bytes())?;
                file.sync_all()?;
                fs::rename(draft, folder.join(document.file_name()))
            })
        }

        /// Renames a document so that it is not overwritten, and returns its new path.
        pub fn set_aside(&self, document: Document) -> Result<String, String> {
            self.in_folder(|folder| {
                let aside = unused_path(folder, &format!("{}-kept", document.name()), "json");
                fs::rename(folder.join(document.file_name()), &aside)
                    .map(|()| aside.display().to_string())
            })
        }
    }

    /// `name.extension` in `folder`, numbered if that is taken.
    pub fn unused_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
        let mut path = folder.join(format!("{name}.{extension}"));
        for number in 2.. {
            if path.symlink_metadata().is_err() {
                break;
            }
            path.set_file_name(format!("{name}-{number}.{extension}"));
        }
        path
    }
}

#[cfg(target_arch = "wasm32")]
mod browser {
    use wasm_bindgen::prelude::*;

    use super::{Document, Storage};

    #[wasm_bindgen(js_namespace = page)]
    extern "C" {
        #[wasm_bindgen(catch, js_name = readStored)]
        fn read_stored(key: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch)]
        fn store(key: &str, text: &str) -> Result<(), JsValue>;
    }

    impl Storage {
        fn get(&self, key: &str) -> Result<Option<String>, String> {
            match self {
                Self::Nowhere => Ok(None),
                Self::Browser => {
                    read_stored(key).map_err(|_| "the browser blocks local storage".to_owned())
                }
            }
        }

        fn set(&self, key: &str, text: &str) -> Result<(), String> {
            match self {
                Self::Nowhere => Ok(()),
                Self::Browser => store(key, text)
                    .map_err(|_| "the browser's storage is full or blocked".to_owned()),
            }
        }

        /// Local storage has no lock. A read and its write take microseconds, in one script turn.
        pub fn lock(&self) -> Result<(), String> {
            Ok(())
        }

        pub fn read(&self, document: Document) -> Result<Option<Vec<u8>>, String> {
            Ok(self.get(&document.key())?.filter(|text| !text.is_empty()).map(String::into_bytes))
        }

        pub fn write(&self, document: Document, text: &str) -> Result<(), String> {
            self.set(&document.key(), text)
        }

        /// Moves a document to an unused key so that it is not overwritten, and says which.
        pub fn set_aside(&self, document: Document) -> Result<String, String> {
            let mut key = format!("{}-kept", document.key());
            for number in 2.. {
                if self.get(&key)?.is_none() {
                    break;
                }
                key = format!("{}-kept-{number}", document.key());
            }
            self.set(&key, &self.get(&document.key())?.unwrap_or_default())?;
            self.set(&document.key(), "")?;
            Ok(format!("local storage as {key}"))
        }
    }
}
