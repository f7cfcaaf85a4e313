#include "../sections.hpp"

#include "ninefold/content/schema.hpp"

namespace ninefold::content {
namespace {

void section_field(Fields& f, const KindWords& words, const Shape& entry) {
    if (words.section == words_for<Area>.section) {
        const Shape id{.kind = Shape::Kind::reference, .name = words_for<Area>.noun};
        f.optional("area", ReadElsewhere{{.kind = Shape::Kind::either, .parts = {entry, id}}},
                   "The area that this file's ids belong to; or its id, if another file has it.");
    } else {
        f.optional(words.section, ReadElsewhere{list_of(entry)}, entry.type->description);
    }
}

} // namespace

Shape data_file_shape(TypeShapes& shapes) {
    const Shape message{.kind = Shape::Kind::markup};
    const Shape family{.kind = Shape::Kind::table, .name = "family"};
    const Shape messages = table_of({}, {.kind = Shape::Kind::either, .parts = {message, family}});

    Fields f(shapes);
    f.type("data file", "Any file may hold any of these sections.");
    f.optional("$schema", ReadElsewhere{}, "Tells an editor where the schema is.");
    f.optional("format", ReadElsewhere{shape_of<int>(shapes, {1, data_format})},
               "The data format that the file is written in.");
    f.optional("game", ReadElsewhere{shape_of<GameSettings>(shapes)}, "The game's own settings.");
    f.optional("server", ReadElsewhere{shape_of<ServerSettings>(shapes)}, "The server's settings.");
    f.optional("messages", ReadElsewhere{messages}, "The game's sentences, by key.");
    Sections sections;
    for (const AnySection* section : sections.all()) {
        section_field(f, section->drafts.words(), section->shape(shapes));
    }
    return f.shape();
}

std::string data_schema() {
    TypeShapes shapes;
    return json_schema(data_file_shape(shapes));
}

std::string field_reference() {
    TypeShapes shapes;
    return "# Field reference\n\n"
           "Every key of the data files. [Writing data](data.md) explains ids, `extends`, and how "
           "to write a\n[curve, an amount, prose, a verb or a message](data.md#values). A key in "
           "**bold** is required, unless\nthe entry inherits it. `ninefold schema --reference` "
           "prints this page from the parser's own field lists.\n" +
           field_tables(data_file_shape(shapes));
}

} // namespace ninefold::content
