#include "glossary.hpp"

#include "ninefold/content/schema.hpp"
#include "ninefold/core/joined.hpp"
#include "ninefold/text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ninefold::content {
namespace {

std::string link_to(std::string_view heading) {
    std::string anchor = text::lowered(heading);
    std::ranges::replace(anchor, ' ', '-');
    return fmt::format("[{}](#{})", heading, anchor);
}

std::string with_range(std::string_view what, Range range) {
    const std::string limits = range.text();
    return limits.empty() ? std::string(what) : fmt::format("{} {}", what, limits);
}

std::string wording_of(const Shape& shape);

std::string wording_of_choice(const Shape& shape) {
    if (const Glossary* glossary = glossary_for(shape.words)) {
        return link_to(glossary->name);
    }
    return fmt::format("`{}`", joined(shape.words, "`, `"));
}

std::string wording_of_parts(const Shape& shape) {
    std::vector<std::string> parts;
    std::ranges::transform(shape.parts, std::back_inserter(parts), wording_of);
    if (shape.kind == Shape::Kind::list) {
        return shape.length == 0 ? "list of " + parts[0]
                                 : fmt::format("list of {} × {}", shape.length, parts[0]);
    }
    return shape.kind == Shape::Kind::table ? fmt::format("{{{} → {}}}", parts[0], parts[1])
                                            : text::listed(parts, "or");
}

std::string wording_of(const Shape& shape) {
    switch (shape.kind) {
    case Shape::Kind::boolean: return "true or false";
    case Shape::Kind::whole: return with_range("whole number", shape.range);
    case Shape::Kind::number: return with_range("number", shape.range);
    case Shape::Kind::seconds: return with_range("seconds", shape.range);
    case Shape::Kind::text: return "text";
    case Shape::Kind::markup: return "message";
    case Shape::Kind::numeral: return "number";
    case Shape::Kind::choice: return wording_of_choice(shape);
    case Shape::Kind::reference: return fmt::format("{} id", shape.name);
    case Shape::Kind::object: return link_to(shape.type->name);
    case Shape::Kind::tagged: return link_to(shape.name);
    default:
        return shape.name.empty() ? wording_of_parts(shape) : with_range(shape.name, shape.range);
    }
}

class TableWriter {
public:
    /// Writes the section for a shape, and then those for what it holds, each only once.
    void write(const Shape& shape) {
        const Glossary* glossary = glossary_for(shape.words);
        if (shape.type && start_section(shape.type->name)) {
            write_type(*shape.type);
        } else if (shape.kind == Shape::Kind::tagged && start_section(shape.name)) {
            write_kinds(shape);
        } else if (glossary && start_section(glossary->name)) {
            write_glossary(*glossary);
        }
        for (const Shape& part : shape.parts) {
            write(part);
        }
    }

    std::string page;

private:
    bool start_section(std::string_view name) {
        const bool is_new = written_.insert(name).second;
        page += is_new ? fmt::format("\n## {}\n\n", text::capitalised(name)) : "";
        return is_new;
    }

    void write_type(const TypeShape& type) {
        page += type.description + "\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
        for (const FieldShape& field : type.fields) {
            const std::string fallback =
                field.shape.fallback.empty() ? "" : '`' + field.shape.fallback + '`';
            page += fmt::format("| {0}`{1}`{0} | {2} | {3} | {4} |\n", field.required ? "**" : "",
                                field.key, wording_of(field.shape),
                                field.built_in ? "[built in](data.md#what-is-built-in)" : fallback,
                                field.description);
        }
        for (const FieldShape& field : type.fields) {
            write(field.shape);
        }
    }

    void write_kinds(const Shape& shape) {
        page += fmt::format("| `{}` | Keys | Meaning |\n|---|---|---|\n",
                            shape.parts[0].type->fields[0].key);
        for (const Shape& part : shape.parts) {
            page += fmt::format("| {} | {} | {} |\n", wording_of(part.type->fields[0].shape),
                                link_to(part.type->name), part.type->description);
        }
    }

    void write_glossary(const Glossary& glossary) {
        page += "| Word | Meaning |\n|---|---|\n";
        for (std::size_t i = 0; i < glossary.words.size(); ++i) {
            page += fmt::format("| `{}` | {} |\n", glossary.words[i], glossary.meanings[i]);
        }
    }

    std::set<std::string_view> written_;
};

} // namespace

std::string field_tables(const Shape& file) {
    TableWriter writer;
    writer.write(file);
    return std::move(writer.page);
}

} // namespace ninefold::content
