#include "ninefold/content/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ninefold::content {

Fields::Fields(Reader& reader, const Value& object)
    : reader_(&reader), object_(&object), first_key_(reader.keys_asked.size()),
      faults_before_(reader.faults()) {}

void Fields::type(std::string_view name, std::string_view description) {
    type_name_ = name;
    if (shapes_) {
        const auto known = std::ranges::find(*shapes_, name, &TypeShape::name);
        is_new_type_ = known == shapes_->end();
        described_ =
            is_new_type_
                ? &shapes_->emplace_back(TypeShape{std::string(name), std::string(description)})
                : &*known;
    }
}

void Fields::required(std::string_view key, const AnyField& field, std::string_view description,
                      Range range) {
    visit(key, field, description, range, true);
}

void Fields::optional(std::string_view key, const AnyField& field, std::string_view description,
                      Range range) {
    visit(key, field, description, range, false);
}

void Fields::built_in(std::string_view key, const AnyField& field, std::string_view description,
                      Range range) {
    if (reader_) {
        const bool amending = std::exchange(reader_->amending, true);
        required(key, field, description, range);
        reader_->amending = amending;
    } else if (is_new_type_) {
        optional(key, field, description, range);
        FieldShape& added = described_->fields.back();
        added.built_in = true;
        added.shape.fallback.clear();
        added.shape.nullable = false;
    }
}

void Fields::visit(std::string_view key, const AnyField& field, std::string_view description,
                   Range range, bool needed) {
    if (shapes_) {
        if (is_new_type_) {
            add(key, description, needed, field.shape(*shapes_, field.place, range));
        }
    } else if (const Value* value = ask(key, needed)) {
        field.read(*reader_, *value, field.place, range);
    }
}

bool Fields::given(std::string_view key) const {
    return object_ && object_->find(key);
}

void Fields::check(bool holds, std::string_view key, std::string_view complaint) {
    if (!holds && object_) {
        const Value* value = object_->find(key);
        failed_checks_.emplace_back(value ? value->place : object_->place, complaint);
    }
}

const Value* Fields::ask(std::string_view key, bool needed) {
    reader_->keys_asked.push_back(key);
    const Value* value = object_->find(key);
    if (!value) {
        if (needed && !reader_->amending) {
            missing_.push_back(key);
        }
        return nullptr;
    }
    ++keys_found_;
    if (needed && value->is(Value::Kind::null)) {
        reader_->error(value->place,
                       fmt::format("{} is required, so it cannot be null", quote(key)));
        return nullptr;
    }
    return value;
}

void Fields::report_unknown_keys() {
    const std::span asked = std::span(reader_->keys_asked).subspan(first_key_);
    std::vector<std::string_view> unused;
    std::ranges::copy_if(asked, std::back_inserter(unused), [&](auto key) { return !given(key); });
    for (const Value& member : object_->children) {
        if (std::ranges::find(asked, member.key) != asked.end()) {
            continue;
        }
        const auto with_unit = std::ranges::find(unused, member.key + "_seconds");
        std::string near = with_unit != unused.end()
                               ? std::string(*with_unit)
                               : reader_->report().suggest(member.key, unused);
        // A misspelt key is one fault, though it also leaves the right key missing.
        std::erase(missing_, near);
        reader_->error(member.key_place(),
                       fmt::format("unknown key {} in this {}", quote(member.key), type_name_),
                       std::move(near));
    }
}

void Fields::finish() {
    if (keys_found_ < object_->children.size()) {
        report_unknown_keys();
    }
    reader_->keys_asked.resize(first_key_);
    for (const std::string_view key : missing_) {
        reader_->error(object_->place,
                       fmt::format("missing key {} in this {}", quote(key), type_name_));
    }
    if (reader_->faults() == faults_before_ && !(reader_->unsound && reader_->amending)) {
        for (auto& [place, complaint] : failed_checks_) {
            reader_->error(place, std::move(complaint));
        }
    }
}

void Fields::add(std::string_view key, std::string_view description, bool needed, Shape shape) {
    if (needed) {
        shape.fallback.clear();
        shape.nullable = false;
    }
    described_->fields.push_back(
        {std::string(key), std::string(description), needed, std::move(shape)});
}

Shape Fields::shape() {
    return {.kind = Shape::Kind::object, .type = described_};
}

void Fields::read(Reader& reader, const Value& value, void* object, List list) {
    if (reader.expect(value, Value::Kind::object, "an object in { }")) {
        Fields fields(reader, value);
        list(fields, object);
        fields.finish();
    }
}

Shape Fields::shape(TypeShapes& shapes, void* object, List list) {
    Fields fields(shapes);
    list(fields, object);
    return fields.shape();
}

} // namespace ninefold::content
