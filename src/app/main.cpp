#include "folders.hpp"
#include "subcommands.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <charconv>
#include <thread>

namespace ninefold::app {
namespace {

/// The values of every subcommand's options, which start at their defaults.
struct Arguments {
    std::string data = default_folders(NINEFOLD_HOME).data;
    std::string state = default_folders(NINEFOLD_HOME).state;
    ServeOptions serve{.endpoint = {"127.0.0.1", 4000}, .version = NINEFOLD_VERSION};
    std::string name;
    std::vector<std::string> ids;
    std::string role{content::admin_role};
    record::ReplayOptions replay{.version = NINEFOLD_VERSION};
    bool json = false;
    bool reference = false;

    int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    SimOptions sim;
    BalanceOptions balance;
    PlaythroughOptions playthrough;
    diku::ImportOptions import;
};

/// CLI11 by itself reads "-1" as a huge number, and "010" as eight.
template <class Whole>
CLI::Validator decimal() {
    const auto check = [](std::string& text) {
        Whole value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size()) {
            return fmt::format("{} is not a whole number from 0 to {}", text,
                               std::numeric_limits<Whole>::max());
        }
        text = std::to_string(value);
        return std::string{};
    };
    return {check, ""};
}

std::string check_address(const std::string& text) {
    return net::is_address(text) ? "" : text + " is not an IP address, such as 127.0.0.1 or ::";
}

class CommandLine {
public:
    CommandLine() {
        program_.set_version_flag("--version", "ninefold " NINEFOLD_VERSION);
        program_.require_subcommand(0, 1);
        program_.option_defaults()->always_capture_default();
        add_serve();
        add_check();
        add_test();
        add_schema();
        add_new();
        add_defaults();
        add_import();
        add_sim();
        add_balance();
        add_playthrough();
        add_map();
        add_rights();
        add_admin();
        add_replay();
        add_backup();
    }

    int run(int argc, char** argv) {
        given_.serve.arguments = argv;
        try {
            program_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return program_.exit(error) == 0 ? success : bad_usage;
        }
        if (!chosen_) {
            fmt::print(stderr, "{}", program_.help());
            return bad_usage;
        }
        return chosen_();
    }

private:
    void add_serve() {
        CLI::App& command = add("serve", "Run the game", [this] {
            given_.serve.data = given_.data;
            given_.serve.state = given_.state;
            return serve(given_.serve);
        });
        add_data(command);
        add_state(command);
        command.add_option("--bind", given_.serve.endpoint.address, "The IP address to listen on")
            ->type_name("ADDR")
            ->check(check_address);
        command.add_option("--port", given_.serve.endpoint.port, "The port, or 0 for any free one")
            ->type_name("N")
            ->transform(decimal<std::uint16_t>());
        command
            .add_option("--web-port", given_.serve.web_port,
                        "The port for browsers, in place of the settings'")
            ->type_name("N")
            ->transform(decimal<std::uint16_t>());
        command
            .add_option("--metrics-port", given_.serve.metrics_port,
                        "Serve metrics for Prometheus on this port of loopback")
            ->type_name("N")
            ->transform(decimal<std::uint16_t>());
        command
            .add_option("--record", given_.serve.record,
                        "Record the game, private speech and all, for `replay`")
            ->type_name("FILE");
        command
            .add_option("--log", given_.serve.log, "Also log to this file, which rotates at 10 MiB")
            ->type_name("FILE");
        command
            .add_option("--seed", given_.serve.seed, "Fixes the dice, which are otherwise random")
            ->type_name("N")
            ->transform(decimal<std::uint64_t>());
        command.add_flag("--watch", given_.serve.watch, "Reload the data whenever a file is saved");
    }

    void add_check() {
        CLI::App& command = add("check", "Report every fault in the data",
                                [this] { return check(given_.data, given_.json); });
        add_data(command);
        command.add_flag("--json", given_.json, "Print the faults as JSON");
    }

    void add_test() {
        CLI::App& command =
            add("test", "Play the data's walkthroughs, and report any that fail",
                [this] { return test_walkthroughs(given_.data, given_.ids, given_.json); });
        command.add_option("ID", given_.ids, "Only these walkthroughs, or these areas'")
            ->default_str("");
        add_data(command);
        command.add_flag("--json", given_.json, "Print the results as JSON");
    }

    void add_schema() {
        CLI::App& command = add("schema", "Write the JSON Schemas that editors use", [this] {
            return given_.reference ? print_field_reference() : write_schemas(given_.data);
        });
        add_data(command);
        command.add_flag("--reference", given_.reference, "Print the field reference instead");
    }

    void add_new() {
        CLI::App& parent =
            *program_.add_subcommand("new", "Write data to start from")->require_subcommand(1);
        CLI::App& area = *parent.add_subcommand("area", "Write a small working area");
        area.callback(
            [this] { chosen_ = [this] { return create_area(given_.name, given_.data); }; });
        area.add_option("NAME", given_.name, "The area's id")->required();
        add_data(area);

        CLI::App& game = *parent.add_subcommand("game", "Write a small game of your own");
        game.callback([this] { chosen_ = [this] { return create_game(given_.name); }; });
        game.add_option("FOLDER", given_.name, "A new or empty folder, for --data")->required();
    }

    void add_defaults() {
        add("defaults", "Print what every game has built in", [this] {
            return print_defaults(given_.name);
        }).add_option("FILE", given_.name, "One of the files that it lists");
    }

    void add_import() {
        diku::ImportOptions& options = given_.import;
        CLI::App& command =
            add("import", "Add a CircleMUD, tbaMUD, Merc or ROM world to the data", [this] {
                return import_areas(given_.name, given_.data, given_.import, given_.json);
            });
        command
            .add_option("SOURCE", given_.name,
                        "A world folder, a folder with an area.lst, or an .are file")
            ->required();
        add_data(command);
        command.add_flag("--json", given_.json, "Print the counts and the report as JSON");
        const auto choose_format = [&options](const std::string& word) {
            options.format = value_named<diku::Family>(word);
        };
        command
            .add_option_function<std::string>("--format", choose_format,
                                              "By default, told from the files")
            ->check(CLI::IsMember({"circle", "merc", "rom"}));
        command.add_option("--encoding", options.encoding, "Of the source, such as latin1")
            ->type_name("NAME");
        command.add_option("--stretch", options.stretch, "Multiplies every level")
            ->type_name("FACTOR")
            ->check(CLI::Range(0.1, 10.0).description(""));
        command.add_option("--join", options.join, "Add an exit from this room of the game")
            ->type_name("ROOM");
        command.add_flag("--start", options.start, "Have new characters begin in the new world");
        command
            .add_option("--entrance", options.entrance,
                        "The room for those two; by default 3001, or the first")
            ->type_name("N")
            ->transform(decimal<std::uint32_t>());
        command.add_option("--prefix", options.prefix, "Goes before each area's id")
            ->type_name("WORD");
        command.add_flag("--force", options.force, "Replace the files of an earlier import");
    }

    void add_sim() {
        SimOptions& options = given_.sim;
        CLI::App& command = add("sim", "Run a scenario's fights on a virtual clock", [this] {
            return simulate(given_.data, given_.sim, given_.threads);
        });
        command.add_option("SCENARIO", options.scenario, "A JSON file, as in data/scenarios")
            ->required();
        add_data(command);
        CLI::Option* json = command.add_flag("--json", options.json, "Print the results as JSON");
        command.add_flag("--transcript", options.transcript, "Print one fight as a player sees it")
            ->excludes(json);
        command.add_option("--seed", options.seed, "In place of the scenario's")
            ->type_name("N")
            ->transform(decimal<std::uint64_t>());
        add_threads(command);
    }

    void add_balance() {
        BalanceOptions& options = given_.balance;
        CLI::App& command =
            add("balance", "Simulate every class and style, and write a report",
                [this] { return balance(given_.data, given_.balance, given_.threads); });
        add_data(command);
        command.add_option("--output", options.output, "The report; by default, balance.html")
            ->type_name("FILE");
        command.add_flag("--json", options.json, "Print every figure; no report without --output");
        command.add_option("--compare", options.compare, "Show the changes since this older data")
            ->type_name("DIR");
        add_survey(command, options.survey);
        add_threads(command);
    }

    static void add_survey(CLI::App& command, sim::BalanceOptions& survey) {
        CLI::Option* npc =
            command.add_option("--npc", survey.npc, "Find the level and party that an NPC is for")
                ->type_name("ID");
        const auto choose_studies = [&survey](const std::vector<std::string>& words) {
            for (const std::string& word : words) {
                survey.studies.add(value_named<sim::Study>(word).value_or(sim::Study::Tiers));
            }
        };
        // The last study is the one that --npc asks for.
        const std::vector<std::string> studies{names_of<sim::Study>.begin(),
                                               names_of<sim::Study>.end() - 1};
        as_list(command.add_option_function<std::vector<std::string>>("--studies", choose_studies,
                                                                      "Only these"))
            ->check(CLI::IsMember(studies))
            ->excludes(npc);
        as_list(command.add_option("--levels", survey.levels, "Only these, such as 5,10,20"))
            ->transform(decimal<std::uint16_t>());
        as_list(command.add_option("--classes", survey.classes, "Only those with these ids"));
        command.add_option("--rules", survey.rules, "The rule set; by default, the usual one")
            ->type_name("ID");
        command.add_option("--fights", survey.fights, "How many for each figure")
            ->type_name("N")
            ->transform(decimal<std::uint32_t>())
            ->check(CLI::Range(1, 100'000).description(""));
        command.add_option("--seed", survey.seed, "The same seed gives the same report")
            ->type_name("N")
            ->transform(decimal<std::uint64_t>());
    }

    void add_playthrough() {
        PlaythroughOptions& options = given_.playthrough;
        CLI::App& command = add(
            "playthrough", "Have a bot play each class from level 1, and report the pace",
            [this] { return run_playthrough(given_.data, given_.playthrough, given_.threads); });
        add_data(command);
        CLI::Option* classes = as_list(
            command.add_option("--class", options.play.classes, "Only those with these ids"));
        command.add_option("--to", options.play.to_level, "Where to stop; by default, the highest")
            ->type_name("LEVEL")
            ->transform(decimal<std::uint16_t>());
        command.add_option("--seed", options.play.seed, "The same seed plays the same game")
            ->type_name("N")
            ->transform(decimal<std::uint64_t>());
        CLI::Option* json = command.add_flag("--json", options.json, "Print every level as JSON");
        command.add_flag("--transcript", options.transcript, "Print all that it types and reads")
            ->excludes(json)
            ->needs(classes);
        add_threads(command);
    }

    static CLI::Option* as_list(CLI::Option* option) {
        return option->type_name("LIST")->delimiter(',')->default_str("");
    }

    void add_map() {
        CLI::App& command = add("map", "Print an area's rooms and exits as Graphviz DOT",
                                [this] { return print_map(given_.name, given_.data); });
        command.add_option("AREA", given_.name, "The area's id")->required();
        add_data(command);
    }

    void add_rights() {
        CLI::App& grant = add("grant", "Put an existing character on the staff", [this] {
            return set_role(given_.name, given_.role, given_.state, given_.data);
        });
        grant
            .add_option("--role", given_.role,
                        "builder, moderator, admin, or one of the data's own")
            ->type_name("ROLE");
        add_data(grant);
        CLI::App& revoke = add("revoke", "Make one of the staff an ordinary player again", [this] {
            return set_role(given_.name, "", given_.state, given_.data);
        });
        for (CLI::App* command : {&grant, &revoke}) {
            command->add_option("NAME", given_.name, "The character")->required();
            add_state(*command);
        }
    }

    void add_admin() {
        CLI::App& command =
            add("admin", "Run a staff command in the running server, and print the answer", [this] {
                if (given_.json) {
                    given_.ids.emplace_back("--json");
                }
                return run_staff_command(given_.ids, given_.state);
            });
        command.add_option("COMMAND", given_.ids, "As it is typed in the game; `admin` lists them")
            ->required()
            ->default_str("");
        command.add_flag("--json", given_.json, "For `status`: print it as JSON");
        add_state(command);
    }

    void add_replay() {
        record::ReplayOptions& options = given_.replay;
        CLI::App& command = add("replay", "Print what a player read, from a recording",
                                [this] { return replay(given_.name, given_.replay, given_.data); });
        command.add_option("FILE", given_.name, "A recording that serve made")->required();
        command
            .add_option("--as", options.name,
                        "The player; without one, it says who and when the recording has")
            ->type_name("NAME");
        add_date(command, "--from", options.from, "Print nothing before this, in UTC");
        add_date(command, "--to", options.to, "Stop after this");
        command.add_flag("--explain", options.explain,
                         "Add the sums behind each blow dealt or taken");
        add_data(command);
    }

    static void add_date(CLI::App& command, const char* name, Date& date, const char* purpose) {
        command
            .add_option_function<std::string>(
                name, [&date](const std::string& text) { date = *date_from(text); }, purpose)
            ->type_name("TIME")
            ->check([](const std::string& text) {
                return date_from(text) ? ""
                                       : text + " is not a time such as 2031-05-17T09:30 or "
                                                "2031-05-17T09:30:00.250";
            });
    }

    void add_backup() {
        CLI::App& command = add("backup", "Copy the saves, even while the game is running",
                                [this] { return back_up(given_.state, given_.name); });
        command.add_option("FOLDER", given_.name, "A new folder, which --state can use")
            ->required();
        add_state(command);
    }

    CLI::App& add(const char* name, const char* purpose, std::function<int()> action) {
        return *program_.add_subcommand(name, purpose)
                    ->callback([this, action = std::move(action)] { chosen_ = action; });
    }

    void add_data(CLI::App& command) {
        command.add_option("--data", given_.data, "The game's data")->type_name("DIR");
    }

    void add_threads(CLI::App& command) {
        command.add_option("--threads", given_.threads, "How many to use; results are the same")
            ->type_name("N")
            ->transform(decimal<std::uint16_t>())
            ->check(CLI::Range(1, 1024).description(""));
    }

    void add_state(CLI::App& command) {
        command.add_option("--state", given_.state, "Where characters are saved")->type_name("DIR");
    }

    CLI::App program_{"Ninefold, a telnet MUD server", "ninefold"};
    Arguments given_;
    std::function<int()> chosen_;
};

} // namespace
} // namespace ninefold::app

int main(int argc, char** argv) {
    try {
        return ninefold::app::CommandLine{}.run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("ninefold: error: out of memory\n", stderr);
        return ninefold::app::failure;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "ninefold: error: %s\n", error.what());
        return ninefold::app::failure;
    }
}
