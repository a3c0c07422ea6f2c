//! Reads the window over AT-SPI, as a screen reader does.
//!
//! The tests read the window thousands of times, and this client takes a fraction of libatspi's time. A test in
//! `access.rs` checks that the two find the same.

use std::time::Duration;

use futures_util::future::{join4, try_join_all};
use serde::de::DeserializeOwned;
use zbus::wire::{OwnedObjectPath, OwnedVariant, Type};
use zbus::{Connection, connection};

use crate::screen::{Element, Screen};

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
/// A game that has been stopped or killed never answers.
const TIMEOUT: Duration = Duration::from_secs(15);
// These are the places of the states in AT-SPI's set.
const CHECKED: u32 = 4;
const FOCUSED: u32 = 12;
const VISIBLE: u32 = 30;
const SCREEN_COORDINATES: u32 = 0;

/// The bus name of a program, and the path of one of its accessible objects.
type Node = (String, OwnedObjectPath);

pub struct ScreenReader {
    bus: Connection,
}

impl ScreenReader {
    /// Connects to the accessibility bus, whose address the session bus gives.
    pub fn connect(session_bus: &str) -> zbus::Result<ScreenReader> {
        zbus::block_on(async {
            let session = connection::Builder::address(session_bus).build().await?;
            let reply = session
                .call_method(Some("org.a11y.Bus"), "/org/a11y/bus", Some("org.a11y.Bus"), "GetAddress", &())
                .await?;
            let address: String = reply.body().deserialize()?;
            let bus = connection::Builder::address(address.as_str()).method_timeout(TIMEOUT).build().await?;
            Ok(ScreenReader { bus })
        })
    }

    /// Returns the visible elements of all windows. A reading fails if a window changes under it.
    pub fn read(&self) -> zbus::Result<Screen> {
        zbus::block_on(async {
            let desktop = ("org.a11y.atspi.Registry".to_owned(), "/org/a11y/atspi/accessible/root".try_into()?);
            let mut elements = Vec::new();
            for application in self.children(&desktop).await? {
                elements.extend(self.describe_children(&application).await?);
            }
            Ok(Screen(elements))
        })
    }

    async fn describe_children(&self, node: &Node) -> zbus::Result<Vec<Element>> {
        let children = self.children(node).await?;
        let described = try_join_all(children.iter().map(|child| Box::pin(self.describe(child)))).await?;
        Ok(described.concat())
    }

    /// Returns the node and then all that lies below it, or nothing if the node is not visible.
    async fn describe(&self, node: &Node) -> zbus::Result<Vec<Element>> {
        let states: Vec<u32> = self.call(node, ACCESSIBLE, "GetState", &()).await?;
        let has_state = |state: u32| states.first().is_some_and(|bits| bits & (1 << state) != 0);
        if !has_state(VISIBLE) {
            return Ok(Vec::new());
        }
        let (role, name, area, below) = join4(
            self.call::<u32>(node, ACCESSIBLE, "GetRole", &()),
            self.call::<OwnedVariant>(node, "org.freedesktop.DBus.Properties", "Get", &(ACCESSIBLE, "Name")),
            self.call::<(i32, i32, i32, i32)>(node, "org.a11y.atspi.Component", "GetExtents", &SCREEN_COORDINATES),
            self.describe_children(node),
        )
        .await;
        let (x, y, width, height) = area?;
        let mut elements = vec![Element {
            role: role?,
            name: name?.try_into()?,
            middle: [x + width / 2, y + height / 2],
            focused: has_state(FOCUSED),
            checked: has_state(CHECKED),
        }];
        elements.extend(below?);
        Ok(elements)
    }

    async fn children(&self, node: &Node) -> zbus::Result<Vec<Node>> {
        self.call(node, ACCESSIBLE, "GetChildren", &()).await
    }

    async fn call<Reply: DeserializeOwned + Type>(
        &self,
        (program, path): &Node,
        interface: &str,
        method: &str,
        arguments: &(impl serde::Serialize + Type),
    ) -> zbus::Result<Reply> {
        let reply = self.bus.call_method(Some(program.as_str()), path, Some(interface), method, arguments).await?;
        reply.body().deserialize()
    }
}
