#pragma once

#include "documents.hpp"

namespace ninefold::content {

/// The built-in messages, each replaced by the documents' own where they have one.
decltype(Catalogue::messages) read_messages(const std::vector<Document>& documents, Reader& reader);

} // namespace ninefold::content
