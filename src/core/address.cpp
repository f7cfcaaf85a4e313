#include "ninefold/core/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace ninefold {
namespace {

constexpr int bits_before_v4 = 96;

} // namespace

AddressRange AddressRange::from_bytes(std::string_view bytes) {
    AddressRange address;
    address.bytes_[10] = address.bytes_[11] = 0xff;
    std::ranges::copy(bytes, address.bytes_.end() - bytes.size());
    return address;
}

std::optional<AddressRange> AddressRange::parse(std::string_view text) {
    const std::string host(text.substr(0, text.find('/')));
    const bool v6 = host.find(':') != std::string::npos;
    std::string bytes(v6 ? 16 : 4, '\0');
    if (host.find('\0') != std::string::npos ||
        ::inet_pton(v6 ? AF_INET6 : AF_INET, host.c_str(), bytes.data()) != 1) {
        return std::nullopt;
    }
    if (host.size() == text.size()) {
        return from_bytes(bytes);
    }

    std::uint8_t bits = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data() + host.size() + 1, last, bits);
    if (error != std::errc{} || end != last || bits > 8 * bytes.size()) {
        return std::nullopt;
    }
    return from_bytes(bytes).cut_to(v6 ? bits : bits_before_v4 + bits);
}

AddressRange AddressRange::cut_to(int bits) const {
    AddressRange range = *this;
    range.bits_ = bits;
    for (std::uint8_t& byte : range.bytes_) {
        byte &= static_cast<std::uint8_t>(0xff00U >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return range;
}

bool AddressRange::is_v4() const {
    return bits_ >= bits_before_v4 && cut_to(bits_before_v4).bytes_ == from_bytes({}).bytes_;
}

bool AddressRange::contains(const AddressRange& other) const {
    return bits_ <= other.bits_ && other.cut_to(bits_).bytes_ == bytes_;
}

AddressRange AddressRange::as_counted() const {
    return is_v4() ? *this : cut_to(std::min(bits_, 64));
}

std::string AddressRange::text() const {
    std::array<char, INET6_ADDRSTRLEN> host{};
    const int skipped = is_v4() ? bits_before_v4 : 0;
    ::inet_ntop(is_v4() ? AF_INET : AF_INET6, bytes_.data() + (skipped / 8), host.data(),
                host.size());
    return host.data() + (is_one_address() ? "" : "/" + std::to_string(bits_ - skipped));
}

bool is_listed(std::string_view address, std::span<const std::string> ranges) {
    const std::optional<AddressRange> sought = AddressRange::parse(address);
    return sought && std::ranges::any_of(ranges, [&](const std::string& text) {
               const std::optional<AddressRange> range = AddressRange::parse(text);
               return range && range->contains(*sought);
           });
}

std::string counted_as(std::string_view address) {
    const std::optional<AddressRange> parsed = AddressRange::parse(address);
    return parsed ? parsed->as_counted().text() : std::string(address);
}

} // namespace ninefold
