//! The window as a screen reader has it: read and pressed through AT-SPI, on a bus of its own.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use zbus::blocking::{Connection, MessageIterator, Proxy, connection};
use zbus::zvariant::{OwnedObjectPath, OwnedValue, Structure};

use crate::{Desktop, Running, wait_for};

/// A node of AT-SPI's tree: the name of its program on the bus, and its path there.
type Node = (String, OwnedObjectPath);

// AT-SPI's numbers for these roles.
const BUTTON: u32 = 43;
const SLIDER: u32 = 51;
const CELL: u32 = 56;

struct ScreenReader {
    bus: Connection,
    announcements: Receiver<String>,
}

impl ScreenReader {
    fn start(session: &str) -> zbus::Result<Self> {
        let session = connection::Builder::address(session)?.build()?;
        let launcher = |part| Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", part);
        launcher("org.a11y.Status")?.set_property("IsEnabled", true)?;
        let address: String = launcher("org.a11y.Bus")?.call("GetAddress", &())?;
        let bus = connection::Builder::address(&*address)?.build()?;

        let signals =
            MessageIterator::for_match_rule("type='signal',member='Announcement'", &bus, None)?;
        let (say, announcements) = mpsc::channel();
        thread::spawn(move || {
            for body in signals.flatten().map(|signal| signal.body()) {
                let fields = body.deserialize::<Structure<'_>>().unwrap().into_fields();
                drop(say.send(fields[3].downcast_ref::<String>().unwrap()));
            }
        });
        Ok(Self { bus, announcements })
    }

    fn proxy(&self, (program, path): &Node, interface: &str) -> zbus::Result<Proxy<'static>> {
        Proxy::new(&self.bus, program.clone(), path.clone(), format!("org.a11y.atspi.{interface}"))
    }

    fn property(&self, node: &Node, name: &str) -> Option<String> {
        let (program, path) = (Some(&*node.0), &node.1);
        let (properties, wanted) =
            ("org.freedesktop.DBus.Properties", ("org.a11y.atspi.Accessible", name));
        let reply = self.bus.call_method(program, path, Some(properties), "Get", &wanted).ok()?;
        reply.body().deserialize::<OwnedValue>().ok()?.try_into().ok()
    }

    fn search(&self, node: Node, role: u32, name: &str) -> Option<Node> {
        let accessible = self.proxy(&node, "Accessible").ok()?;
        if self.property(&node, "Name")? == name
            && accessible.call::<_, _, u32>("GetRole", &()).ok()? == role
        {
            return Some(node);
        }
        let children: Vec<Node> = accessible.call("GetChildren", &()).ok()?;
        children.into_iter().find_map(|child| self.search(child, role, name))
    }

    fn find(&self, role: u32, name: &str) -> Node {
        let root = OwnedObjectPath::try_from("/org/a11y/atspi/accessible/root").unwrap();
        wait_for(name, || self.search(("org.a11y.atspi.Registry".into(), root.clone()), role, name))
    }

    fn press(&self, role: u32, name: &str) {
        let action = self.proxy(&self.find(role, name), "Action").unwrap();
        assert!(action.call::<_, _, bool>("DoAction", &0).unwrap(), "{name} cannot be pressed");
    }

    /// Waits for an announcement with these words, and returns all that was said until then.
    fn hear(&self, words: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(words) {
            let next = self.announcements.recv_timeout(Duration::from_secs(60));
            heard += &next.unwrap_or_else(|_| panic!("{words:?} is not in {heard:?}"));
        }
        heard
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, D-Bus and AT-SPI"]
fn a_screen_reader_reads_and_presses_the_controls() {
    let desktop = Desktop::new();
    // AT-SPI's own bus and settings go to the test's folder, and to no display.
    let folder = desktop.folder.path().display();
    let alone = format!("-u DISPLAY XDG_RUNTIME_DIR={folder} GSETTINGS_BACKEND=memory");
    let (_bus, session) =
        Running::server("env", &format!("{alone} dbus-daemon --session --print-address"));
    let reader = ScreenReader::start(&session).unwrap();
    let mut play = desktop
        .pocketcade("play shape-sudoku --puzzle 1.342.1..14.43.1 --data-dir data --language en");
    play.env("DBUS_SESSION_BUS_ADDRESS", &session).env_remove("AT_SPI_BUS_ADDRESS");
    let _game = Running(play.spawn().unwrap());
    desktop.focus_window();

    let holds = |cell| reader.property(&reader.find(CELL, cell), "Description").unwrap();
    assert_eq!(holds("Row 1, column 3"), "shape 3, given.");
    reader.hear("The board has 4 rows");
    reader.press(CELL, "Row 2, column 2");
    assert_eq!(reader.hear("Row 2, column 2"), "Row 2, column 2: empty.");
    reader.press(BUTTON, "Shape 4");
    assert_eq!(reader.hear("Row 2, column 2"), "Row 2, column 2: shape 4, yours.");
    assert_eq!(holds("Row 2, column 2"), "shape 4, yours.");

    reader.press(BUTTON, "All games");
    reader.press(BUTTON, "Mechanics");
    reader.press(BUTTON, "Close");
    reader.hear("The room is");
    let height = reader.proxy(&reader.find(SLIDER, "Height"), "Value").unwrap();
    height.set_property("CurrentValue", 2.0).unwrap();
    reader.hear("Height: 2 m.");
}
