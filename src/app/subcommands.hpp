#pragma once

#include "ninefold/content/catalogue.hpp"
#include "ninefold/diku/import.hpp"
#include "ninefold/net/server.hpp"
#include "ninefold/playthrough/playthrough.hpp"
#include "ninefold/record/replay.hpp"
#include "ninefold/sim/balance.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

// Each subcommand gives the exit status, or throws an exception whose text names the cause.

namespace ninefold::app {

inline constexpr int success = 0;
inline constexpr int failure = 1;
inline constexpr int bad_usage = 2;

/// In the state folder.
inline constexpr std::string_view console_socket = "admin.sock";

struct ServeOptions {
    std::filesystem::path data;
    std::filesystem::path state;
    net::Endpoint endpoint;
    /// Without one, each run is different.
    std::optional<std::uint64_t> seed;
    /// Empty for stdout alone.
    std::filesystem::path log;
    /// Reloads the data whenever it is saved.
    bool watch = false;
    /// In place of the settings'.
    std::optional<std::uint16_t> web_port;
    std::optional<std::uint16_t> metrics_port;
    /// Empty for no recording.
    std::filesystem::path record;
    std::string version;
    /// The command line, for a restart.
    char** arguments = nullptr;
};

struct SimOptions {
    std::filesystem::path scenario;
    /// In place of the scenario's.
    std::optional<std::uint64_t> seed;
    bool json = false;
    bool transcript = false;
};

struct BalanceOptions {
    sim::BalanceOptions survey;
    /// The data as it was before an edit.
    std::optional<std::filesystem::path> compare;
    std::optional<std::filesystem::path> output;
    bool json = false;
};

struct PlaythroughOptions {
    playthrough::PlaythroughOptions play;
    bool json = false;
    bool transcript = false;
};

[[nodiscard]] int run_playthrough(const std::filesystem::path& data,
                                  const PlaythroughOptions& options, int threads);
[[nodiscard]] int balance(const std::filesystem::path& data, const BalanceOptions& options,
                          int threads);
[[nodiscard]] int simulate(const std::filesystem::path& data, const SimOptions& options,
                           int threads);
[[nodiscard]] int serve(const ServeOptions& options);
[[nodiscard]] int check(const std::filesystem::path& data, bool as_json);
[[nodiscard]] int test_walkthroughs(const std::filesystem::path& data,
                                    const std::vector<std::string>& ids, bool as_json);
[[nodiscard]] int write_schemas(const std::filesystem::path& data);
[[nodiscard]] int print_field_reference();
[[nodiscard]] int create_area(const std::string& name, const std::filesystem::path& data);
[[nodiscard]] int create_game(const std::filesystem::path& folder);
[[nodiscard]] int import_areas(const std::filesystem::path& source,
                               const std::filesystem::path& data,
                               const diku::ImportOptions& options, bool as_json);
[[nodiscard]] int print_defaults(const std::string& file);
[[nodiscard]] int print_map(const std::string& area_id, const std::filesystem::path& data);
/// An empty role takes it off the staff.
[[nodiscard]] int set_role(const std::string& name, const std::string& role,
                           const std::filesystem::path& state, const std::filesystem::path& data);
[[nodiscard]] int run_staff_command(const std::vector<std::string>& words,
                                    const std::filesystem::path& state);
[[nodiscard]] int replay(const std::filesystem::path& file, record::ReplayOptions options,
                         const std::filesystem::path& data);
[[nodiscard]] int back_up(const std::filesystem::path& state, const std::filesystem::path& folder);

/// Prints the data's faults to stderr, and gives null if any is an error.
[[nodiscard]] std::shared_ptr<const content::Catalogue>
load_or_report(const std::filesystem::path& data);

} // namespace ninefold::app
