//! Properties in their stored form, written and read one value at a time.

use std::fmt;

use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::ser::{SerializeMap, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::packed::{Packer, Property};
use super::{Properties, check_identifier};

impl Serialize for Properties {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.packed.iter().count()))?;
        for property in self.packed.iter() {
            map.serialize_entry(property.id(), &ValuesOf(property))?;
        }
        map.end()
    }
}

struct ValuesOf<'a>(Property<'a>);

impl Serialize for ValuesOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.0.values().count()))?;
        for value in self.0.values() {
            list.serialize_element(value)?;
        }
        list.end()
    }
}

impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PropertiesVisitor)
    }
}

/// Reads a map without losing the order of its keys.
struct PropertiesVisitor;

impl<'de> Visitor<'de> for PropertiesVisitor {
    type Value = Properties;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map from SGF identifiers to lists of strings")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Properties, A::Error> {
        let mut packer = Packer::default();
        while let Some(id) = map.next_key::<String>()? {
            check_identifier(&id).map_err(A::Error::custom)?;
            packer.remove(&id);
            map.next_value_seed(ValuesVisitor {
                id: &id,
                packer: &mut packer,
            })?;
        }
        Ok(Properties::from_packer(packer))
    }
}

/// Reads one property's list into the packer.
struct ValuesVisitor<'a> {
    id: &'a str,
    packer: &'a mut Packer,
}

impl<'de> DeserializeSeed<'de> for ValuesVisitor<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for ValuesVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(value) = list.next_element::<String>()? {
            self.packer.push(self.id, &value);
        }
        Ok(())
    }
}
