#include "ninefold/content/schema.hpp"

#include "glossary.hpp"

#include "ninefold/text/words.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ninefold::content {
namespace {

using Schema = nlohmann::ordered_json;

Schema plain_number(double number) {
    return number == std::floor(number) ? Schema(std::llround(number)) : Schema(number);
}

Schema number_schema(const char* type, Range range) {
    Schema schema = {{"type", type}};
    if (range.least > -Range::vast) {
        schema["minimum"] = plain_number(range.least);
    }
    if (range.most < Range::vast) {
        schema["maximum"] = plain_number(range.most);
    }
    return schema;
}

/// The keys that an object must have, and those of the objects inside it. They are kept apart
/// from a type's definition because an entry that extends another needs none of them.
Schema requirements(const TypeShape& type) {
    Schema schema = Schema::object();
    for (const FieldShape& field : type.fields) {
        if (field.required) {
            schema["required"].push_back(field.key);
        }
    }
    for (const FieldShape& field : type.fields) {
        if (Schema inner = field.shape.type && field.shape.type != &type && !field.built_in
                               ? requirements(*field.shape.type)
                               : Schema();
            !inner.empty()) {
            schema["properties"][field.key] = std::move(inner);
        }
    }
    if (std::ranges::find(type.fields, "extends", &FieldShape::key) == type.fields.end()) {
        return schema;
    }
    return {{"required", {"id"}}, {"if", {{"required", {"extends"}}}}, {"else", std::move(schema)}};
}

class SchemaWriter {
public:
    Schema write(const TypeShape& file) {
        Schema schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                         {"title", "Ninefold " + file.name},
                         {"allowComments", true}};
        schema.update(definition(file));
        schema["allOf"] = Schema::array({requirements(file)});
        schema["definitions"] = std::move(definitions_);
        return schema;
    }

private:
    /// A reference to a definition, which `make` gives the first time.
    template <class Make>
    Schema shared(std::string_view name, Make make) {
        std::string key = text::lowered(name);
        std::ranges::replace(key, ' ', '_');
        if (!definitions_.contains(key)) {
            definitions_[key] = nullptr; // It may refer to itself.
            Schema made = make();
            definitions_[key] = std::move(made);
        }
        return {{"$ref", "#/definitions/" + key}};
    }

    Schema definition(const TypeShape& type) {
        Schema properties = Schema::object();
        for (const FieldShape& field : type.fields) {
            Schema value = of(field.shape);
            Schema& property = properties[field.key];
            property["description"] = field.description;
            // In this draft, anything beside a reference is ignored.
            property.update(value.contains("$ref") ? Schema{{"allOf", {value}}} : value);
            if (!field.shape.fallback.empty()) {
                property["default"] = Schema::parse(std::string_view{field.shape.fallback});
            }
        }
        return {{"description", type.description},
                {"type", "object"},
                {"properties", std::move(properties)},
                {"additionalProperties", false}};
    }

    /// For a value that inherits nothing, such as an item of a list.
    Schema whole(const Shape& shape) {
        const Schema needed = shape.type ? requirements(*shape.type) : Schema();
        return needed.empty() ? of(shape) : Schema{{"allOf", {of(shape), needed}}};
    }

    Schema of(const Shape& shape) {
        Schema schema = without_null(shape);
        if (!shape.nullable) {
            return schema;
        }
        if (schema.contains("type")) {
            schema["type"] = Schema::array({schema["type"], "null"});
            return schema;
        }
        return {{"anyOf", {schema, {{"type", "null"}}}}};
    }

    Schema without_null(const Shape& shape) {
        switch (shape.kind) {
        case Shape::Kind::boolean: return {{"type", "boolean"}};
        case Shape::Kind::whole: return number_schema("integer", shape.range);
        case Shape::Kind::number:
        case Shape::Kind::seconds: return number_schema("number", shape.range);
        case Shape::Kind::numeral: return {{"pattern", "^-?[0-9]+(\\.[0-9]+)?$"}};
        case Shape::Kind::choice: return choice(shape);
        case Shape::Kind::list: return list(shape);
        case Shape::Kind::table: return table(shape);
        case Shape::Kind::object:
            return shared(shape.type->name, [&] { return definition(*shape.type); });
        case Shape::Kind::either: return either(shape);
        case Shape::Kind::tagged: return shared(shape.name, [&] { return tagged(shape); });
        default: return {{"type", "string"}};
        }
    }

    Schema choice(const Shape& shape) {
        const Glossary* glossary = glossary_for(shape.words);
        if (!glossary) {
            return {{"enum", shape.words}};
        }
        return shared(glossary->name, [&] {
            return Schema{{"enum", shape.words}, {"enumDescriptions", glossary->meanings}};
        });
    }

    Schema list(const Shape& shape) {
        Schema schema = {{"type", "array"}, {"items", whole(shape.parts[0])}};
        if (shape.length != 0) {
            schema["minItems"] = shape.length;
            schema["maxItems"] = shape.length;
        }
        return schema;
    }

    Schema table(const Shape& shape) {
        Schema schema = {{"type", "object"}};
        if (!shape.parts.empty()) {
            schema["propertyNames"] = of(shape.parts[0]);
            schema["additionalProperties"] = whole(shape.parts[1]);
        }
        return schema;
    }

    Schema either(const Shape& shape) {
        Schema ways = Schema::array();
        for (const Shape& part : shape.parts) {
            ways.push_back(whole(part));
        }
        return {{"anyOf", std::move(ways)}};
    }

    /// With `if`, an editor complains about the one kind that was meant, and not about them all.
    Schema tagged(const Shape& shape) {
        const FieldShape& tag = shape.parts[0].type->fields[0];
        Schema words = Schema::array();
        Schema meanings = Schema::array();
        Schema cases = Schema::array();
        for (const Shape& part : shape.parts) {
            const std::string_view word = part.type->fields[0].shape.words[0];
            words.push_back(word);
            meanings.push_back(part.type->description);
            Schema condition;
            condition["required"].push_back(tag.key);
            condition["properties"][tag.key]["const"] = word;
            cases.push_back({{"if", std::move(condition)}, {"then", whole(part)}});
        }
        Schema schema = {{"type", "object"}};
        schema["required"].push_back(tag.key);
        schema["properties"][tag.key] = {
            {"description", tag.description}, {"enum", words}, {"enumDescriptions", meanings}};
        schema["allOf"] = std::move(cases);
        return schema;
    }

    Schema definitions_ = Schema::object();
};

/// A line for each definition's field, where full indenting would take thousands.
void write_compactly(const Schema& schema, std::size_t depth, std::string& out) {
    constexpr std::size_t deepest_indented = 4;
    const bool is_field = schema.is_object() && schema.contains("description") &&
                          schema["description"].is_string() && !schema.contains("properties");
    if (!schema.is_structured() || depth == deepest_indented || is_field ||
        schema.dump().size() < 80) {
        out += schema.dump();
        return;
    }
    const char* separator = schema.is_object() ? "{\n" : "[\n";
    for (const auto& member : schema.items()) {
        out.append(std::exchange(separator, ",\n")).append(2 * (depth + 1), ' ');
        out += schema.is_object() ? Schema(member.key()).dump() + ": " : "";
        write_compactly(member.value(), depth + 1, out);
    }
    out.append("\n").append(2 * depth, ' ').append(schema.is_object() ? "}" : "]");
}

} // namespace

std::string json_schema(const Shape& file) {
    std::string text;
    write_compactly(SchemaWriter{}.write(*file.type), 0, text);
    return text + '\n';
}

} // namespace ninefold::content
