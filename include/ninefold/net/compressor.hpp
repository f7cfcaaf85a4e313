#pragma once

#include "ninefold/core/fields.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace ninefold::net {

/// One zlib stream, as MCCP2 sends it. The header and the checksum are written here and not by
/// zlib, so that another process can carry the stream on from any flush.
class Compressor {
public:
    /// Appends enough to `out` for the client to read all of `bytes` at once.
    void add(std::string_view bytes, std::string& out);

    /// Ends the stream, after which the client expects plain bytes.
    void finish(std::string& out);

    NINEFOLD_SOME_FIELDS(begun_, checksum_)

private:
    void run(std::string_view bytes, int flush, std::string& out);

    bool begun_ = false;
    std::uint32_t checksum_ = 1;
    std::shared_ptr<z_stream_s> stream_;
};

} // namespace ninefold::net
