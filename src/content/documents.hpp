#pragma once

#include "ninefold/content/load.hpp"
#include "ninefold/content/reader.hpp"

namespace ninefold::content {

/// A later layer may repeat what an earlier one has, to change it.
enum class Layer { built_in, folder, extra };

/// A data file that holds a JSON object.
struct Document {
    Value root;
    /// Within the data folder.
    std::string name;
    Layer layer = Layer::folder;
    /// The area that its ids belong to, if it has one.
    std::string area;
};

/// What is built in, parsed once. Its faults are those of the shipped files, which are reported
/// when that folder is checked.
const std::vector<Document>& built_in_documents();

/// Parses every file, in order of layer. The words of what cannot be parsed are put in doubt.
/// `from_disk` first fills `data` from its folder.
std::vector<Document> read_documents(DataFiles& data, bool from_disk, Names& names, Report& report);

/// The lower-case form of an entry's id, or nothing if it has none that is well formed.
std::string id_of(const Value& entry, Reader& reader);

} // namespace ninefold::content
