#include "app/game_folders.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>

namespace ninefold::testing {
namespace {

void patch_section(const std::filesystem::path& data, const std::string& section,
                   std::string_view patch) {
    const auto file = data / (section + ".json");
    auto whole = nlohmann::json::parse(text_of_file(file), nullptr, true, /*ignore_comments=*/true);
    whole[section].merge_patch(nlohmann::json::parse(patch));
    std::ofstream(file) << whole.dump(1);
}

} // namespace

GameFolders::GameFolders(std::string_view game_patch, std::string_view server_patch) {
    const auto data = folder_.path() / "data";
    std::filesystem::copy(checkout_path("tests/data"), data,
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy(checkout_path("tests/app/fair/area.json"), data / "fair.json");
    patch_section(data, "game", R"({"start_room": "fair:green"})");
    patch_section(data, "game", game_patch);
    patch_section(data, "server", server_patch);
}

std::vector<std::string> GameFolders::serving(std::uint64_t seed) const {
    return {"serve",
            "--port",
            "0",
            "--seed",
            std::to_string(seed),
            "--state",
            state(),
            "--data",
            folder_.path() / "data"};
}

LoggedInClient::LoggedInClient(int port, const std::string& name, Is is,
                               const std::string& password)
    : Client(port) {
    types(is == Is::known ? name + "\n" + password
                          : name + "\nyes\n" + password + "\n" + password + "\nhuman\nwarrior");
}

std::string LoggedInClient::types(const std::string& line) {
    sends(line + "\nworth\n");
    return until("experience for the next level.");
}

std::string text_of_file(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

} // namespace ninefold::testing
