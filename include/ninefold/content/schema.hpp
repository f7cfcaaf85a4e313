#pragma once

#include "ninefold/content/shape.hpp"

namespace ninefold::content {

/// What data files point to with `$schema`, within the data folder.
inline constexpr std::string_view data_schema_file = "schemas/data.schema.json";

/// The shape of a whole data file. Its types live in `shapes`.
Shape data_file_shape(TypeShapes& shapes);

/// A JSON Schema (draft 7) for files whose top level is this object.
[[nodiscard]] std::string json_schema(const Shape& file);

/// A Markdown section for this object, and one for each type and list of choices inside it.
[[nodiscard]] std::string field_tables(const Shape& file);

/// The contents of `data_schema_file`.
[[nodiscard]] std::string data_schema();

/// The contents of `docs/fields.md`.
[[nodiscard]] std::string field_reference();

} // namespace ninefold::content
