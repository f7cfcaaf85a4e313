#include "checking.hpp"

#include "ninefold/content/built_in.hpp"
#include "ninefold/content/schema.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

using namespace ninefold;
using namespace ninefold::testing;

namespace {

std::string text_of_file(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

std::string message_file(const std::string& key, const std::string& text) {
    return nlohmann::json{{"messages", {{key, text}}}}.dump();
}

} // namespace

TEST_CASE("the shipped data has no errors and no warnings") {
    CHECK(to_text(content::load(checkout_path("data")).diagnostics).empty());
}

TEST_CASE("the shipped schema and field reference are up to date") {
    INFO("run: scripts/run schema && scripts/run schema --reference > docs/fields.md");
    const std::filesystem::path data = checkout_path("data");
    CHECK((text_of_file(data / content::data_schema_file) == content::data_schema()));
    CHECK((text_of_file(checkout_path("docs/fields.md")) == content::field_reference()));
}

TEST_CASE("every shipped file points to a schema") {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(checkout_path("data"))) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() == ".json" && file.parent_path().filename() != "schemas") {
            const auto json = nlohmann::json::parse(text_of_file(file), nullptr, true, true);
            CAPTURE(file);
            CHECK(is_regular_file(file.parent_path() / json.value("$schema", "")));
        }
    }
}

TEST_CASE("every field is described") {
    content::TypeShapes shapes;
    content::data_file_shape(shapes);
    for (const content::TypeShape& type : shapes) {
        for (const content::FieldShape& field : type.fields) {
            CAPTURE(type.name, field.key);
            REQUIRE_THAT(field.description, Catch::EndsWith("."));
        }
    }
}

TEST_CASE("the shipped messages have text for every key in the code, and for no other") {
    const auto in_code = content::message_keys_in_code();
    const auto shipped = content::built_in_message_keys();
    Lines without_text;
    Lines unused;
    std::ranges::set_difference(Lines(in_code.begin(), in_code.end()), shipped,
                                std::back_inserter(without_text));
    std::ranges::set_difference(shipped, Lines(in_code.begin(), in_code.end()),
                                std::back_inserter(unused));
    CHECK(without_text == Lines{});
    CHECK(unused == Lines{});
}

TEST_CASE("a message that the data lacks has its built-in text, and one that it has replaces it") {
    const auto keys = content::built_in_message_keys();
    const GoodData data(message_file(keys.at(0), "Reworded."));
    CHECK(data->message(MessageKey{keys.at(0)})->markup() == "Reworded.");
    CHECK(data->message(MessageKey{keys.at(1)}));
}

TEST_CASE("an unknown or repeated message, or broken markup, is an error") {
    const std::string key = content::built_in_message_keys().at(0);
    CHECK_THAT(only_error_in(message_file(key + "q", "Hm.")),
               Catch::EndsWith("did you mean \"" + key + "\"?"));
    CHECK_THAT(only_error_in(message_file(key, "Hm {actor")), Catch::Contains("never closed"));
    const auto twice = content::load(
        least_data(), {{"a.json", message_file(key, "A.")}, {"b.json", message_file(key, "B.")}});
    CHECK_THAT(to_text(twice.diagnostics), Catch::Contains("the first is at a.json:1"));
}
