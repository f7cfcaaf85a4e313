// Bots play for a virtual week, to show that memory levels off. scripts/bench-week runs it.

#include "wanderer.hpp"

#include "ninefold/harness/memory_storage.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cstdio>
#include <deque>
#include <span>

namespace ninefold::bench {
namespace {

using std::chrono::hours;

constexpr int wanderers = 20;
constexpr Duration between_lines{3000};
constexpr hours between_reloads{6};
constexpr int days = 7;
constexpr double most_growth = 2;

/// A whole server but for its sockets and its database.
class Week final : private accounts::Log, private game::Platform {
public:
    explicit Week(std::filesystem::path data)
        : data_(std::move(data)), game_(first_catalogue(), dice_, storage_, {}, *this, *this) {
        for (int number = 0; number < wanderers; ++number) {
            bots_.emplace_back(game_, number, sightings);
        }
    }

    void play_an_hour() {
        if (game_.world().now.time_since_epoch() % between_reloads == Duration::zero()) {
            game_.reload();
        }
        for (auto left = hours{1} / between_lines; left > 0; --left) {
            for (Wanderer& bot : bots_) {
                bot.act();
                wait(between_lines / wanderers);
            }
        }
    }

    const world::World& world() { return game_.world(); }

    Sightings sightings;

private:
    std::shared_ptr<const content::Catalogue> first_catalogue() {
        const content::Loaded loaded = read_data(std::make_shared<Symbols>());
        if (!loaded.catalogue) {
            throw std::runtime_error(content::to_text(loaded.diagnostics));
        }
        return loaded.catalogue;
    }

    void wait(Duration time) {
        const Instant end = game_.world().now + time;
        while (game_.world().now < end) {
            game_.advance(std::clamp(settle(), game_.world().now, end));
        }
    }

    Instant settle() {
        Instant next_turn = game_.settle();
        while (storage_.do_one_job() || do_background_job()) {
            next_turn = game_.settle();
        }
        storage_.commits.clear();
        return next_turn;
    }

    bool do_background_job() {
        if (background_.empty()) {
            return false;
        }
        const Job job = std::move(background_.front());
        background_.pop_front();
        job();
        return true;
    }

    void info(std::string_view /*line*/) override {}
    void warn(std::string_view /*line*/) override {}
    void error(std::string_view line) override { throw std::runtime_error(std::string{line}); }

    void in_background(Job work, Job then) override {
        background_.push_back(std::move(work));
        background_.push_back(std::move(then));
    }

    content::Loaded read_data(std::shared_ptr<Symbols> symbols) override {
        return content::load(data_, {}, std::move(symbols));
    }

    void apply(const content::ServerSettings& /*settings*/) override {}
    void renew_certificate(const content::ServerSettings& /*settings*/) override {}
    void stop() override {}
    void replace_program() override {}

    std::filesystem::path data_;
    rules::SeededDice dice_{1};
    harness::MemoryStorage storage_;
    std::deque<Job> background_;
    game::Game game_;
    std::deque<Wanderer> bots_;
};

double heap_kib() {
    const struct mallinfo2 heap = ::mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
}

int run(const std::filesystem::path& data) {
    Week week(data);
    std::vector<double> peaks;
    for (int day = 1; day <= days; ++day) {
        double peak = 0;
        for (int hour = 0; hour < 24; ++hour) {
            week.play_an_hour();
            peak = std::max(peak, heap_kib());
        }
        peaks.push_back(peak);
        fmt::print("Day {}: at most {:.0f} KiB in use; {} characters and {} timers at its end\n",
                   day, peak, week.world().characters.size(), week.world().agenda.timers.size());
        std::fflush(stdout);
    }
    bool did_everything = true;
    for (const auto& [what, count] : week.sightings) {
        fmt::print("{:>10} {}\n", count, what);
        did_everything = did_everything && count > 0;
    }
    const double growth = 100 * (peaks.back() / peaks[days / 2] - 1);
    fmt::print("From the middle day to the last: {:+.1f}%; target {}: {}\n", growth, most_growth,
               growth <= most_growth ? "met" : "MISSED");
    return did_everything && growth <= most_growth ? 0 : 1;
}

} // namespace
} // namespace ninefold::bench

int main(int argc, char** argv) {
    try {
        if (argc != 2) {
            throw std::invalid_argument("usage: ninefold_bench_week DATA");
        }
        return ninefold::bench::run(argv[1]);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "error: %s\n", error.what());
        return 1;
    }
}
