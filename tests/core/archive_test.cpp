#include "ninefold/core/address.hpp"
#include "ninefold/core/archive_reader.hpp"
#include "ninefold/core/archive_writer.hpp"
#include "ninefold/core/date.hpp"

#include <catch2/catch.hpp>

#include <map>

namespace ninefold::testing {
namespace {

enum class Hue { red, green };
constexpr auto enum_names(Hue /*tag*/) {
    return spelled("red", "green");
}

enum class LaterHue { blue, green, red };
constexpr auto enum_names(LaterHue /*tag*/) {
    return spelled("blue", "green", "red");
}

struct Kite {
    std::vector<std::pair<Hue, std::string>> ribbons;
    Hue hue = Hue::red;
    EnumSet<Hue> stripes;
    EnumMap<Hue, double> dye;
    std::map<std::string, std::optional<std::int64_t>> knots;

    NINEFOLD_FIELDS(ribbons, hue, stripes, dye, knots)
};

/// The same in a later release, with one field gone, one added, and the rest in another order.
struct LaterKite {
    std::map<std::string, std::optional<std::int64_t>> knots;
    int tail = 7;
    EnumMap<LaterHue, double> dye;
    EnumSet<LaterHue> stripes;
    LaterHue hue = LaterHue::blue;

    NINEFOLD_FIELDS(knots, tail, dye, stripes, hue)
};

std::string two_kites() {
    const Kite kite{{{Hue::green, "long"}},
                    Hue::red,
                    {Hue::red},
                    {{0.1, -2}},
                    {{"bow", INT64_MIN}, {"none", std::nullopt}}};
    ArchiveWriter archive;
    archive(kite, kite);
    return archive.take();
}

TEST_CASE("a later release reads fields and enums by their names", "[snapshot]") {
    const std::string bytes = two_kites();
    ArchiveReader archive(bytes);
    for (int count = 0; count < 2; ++count) {
        const auto kite = archive.take<LaterKite>();
        CHECK(kite.knots == decltype(kite.knots){{"bow", INT64_MIN}, {"none", std::nullopt}});
        CHECK(kite.tail == 7);
        CHECK(kite.dye.values == std::array{0.0, -2.0, 0.1});
        CHECK(kite.stripes == EnumSet<LaterHue>{LaterHue::red});
        CHECK(kite.hue == LaterHue::red);
    }
    CHECK(archive.at_end());
}

TEST_CASE("an archive that is cut short anywhere, or has an unknown word, is refused",
          "[snapshot]") {
    const std::string bytes = two_kites();
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        std::array<Kite, 2> kites;
        REQUIRE_THROWS_AS(
            ArchiveReader(std::string_view{bytes}.substr(0, size))(kites[0], kites[1]),
            UnreadableArchive);
    }
    ArchiveWriter later;
    later(LaterHue::blue);
    CHECK_THROWS_WITH(ArchiveReader(later.take()).take<Hue>(), Catch::Contains("\"blue\""));
}

TEST_CASE("ranges hold addresses, and an IPv6 address counts as its /64", "[addresses]") {
    const std::array<std::string, 3> ranges{"10.1.2.3/15", "2001:db8::/32", "no address"};
    for (const char* inside : {"10.0.0.0", "10.1.255.255", "::ffff:10.1.0.1", "2001:DB8:ffff::1"}) {
        CHECK(is_listed(inside, ranges));
    }
    for (const char* outside : {"10.2.0.0", "2001:db9::", "::a01:1", "no address"}) {
        CHECK_FALSE(is_listed(outside, ranges));
    }
    for (const char* wrong :
         {"", "10.0.0", "10.0.0.0/33", "10.0.0.0/", "::/129", "10.0.0.0/-1", "localhost"}) {
        CHECK_FALSE(AddressRange::parse(wrong));
    }
    CHECK(counted_as("2001:db8:1:2:3:4:5:6") == "2001:db8:1:2::/64");
    CHECK(counted_as("::ffff:192.0.2.7") == "192.0.2.7");
    CHECK(AddressRange::parse("192.0.2.77/24")->text() == "192.0.2.0/24");
}

TEST_CASE("a date is read as it is written", "[dates]") {
    CHECK(date_from("1970-01-02T00:01:02.250") == 86'400'000 + 62'250);
    CHECK(date_from("1970-01-02 00:01") == 86'400'000 + 60'000);
    CHECK(to_the_millisecond(86'462'250) == "1970-01-02T00:01:02.250");
    CHECK_FALSE(date_from("1970-01-02 00:01 or so"));
}

} // namespace

} // namespace ninefold::testing
