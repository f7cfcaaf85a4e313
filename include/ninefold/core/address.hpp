#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ninefold {

/// An IP address, or a CIDR range of them. An IPv4 one is held in its IPv6 form.
class AddressRange {
public:
    /// Reads `192.0.2.7`, `192.0.2.0/24`, `2001:db8::1` or `2001:db8::/32`.
    [[nodiscard]] static std::optional<AddressRange> parse(std::string_view text);

    /// From the 4 or 16 bytes of an address, as they go over the network.
    [[nodiscard]] static AddressRange from_bytes(std::string_view bytes);

    [[nodiscard]] bool contains(const AddressRange& other) const;
    [[nodiscard]] bool is_one_address() const { return bits_ == 128; }

    /// What a limit or a ban counts it as. Whoever has one IPv6 address has its whole /64.
    [[nodiscard]] AddressRange as_counted() const;

    /// Its one usual spelling.
    [[nodiscard]] std::string text() const;

private:
    [[nodiscard]] bool is_v4() const;
    [[nodiscard]] AddressRange cut_to(int bits) const;

    std::array<std::uint8_t, 16> bytes_{};
    int bits_ = 128;
};

/// Whether any of the ranges has the address. Text that is neither matches nothing.
[[nodiscard]] bool is_listed(std::string_view address, std::span<const std::string> ranges);

/// `AddressRange::as_counted`, for text. What is no address stays as it is.
[[nodiscard]] std::string counted_as(std::string_view address);

} // namespace ninefold
