#pragma once

#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace ninefold::net {

/// One zlib stream, as MCCP2 sends it.
class Compressor {
public:
    Compressor();
    ~Compressor();
    Compressor(const Compressor&) = delete;
    Compressor& operator=(const Compressor&) = delete;

    /// Appends enough to `out` for the client to read all of `bytes` at once.
    void add(std::string_view bytes, std::string& out);
    /// Ends the stream, after which the client expects plain bytes.
    void finish(std::string& out);

private:
    void run(std::string_view bytes, int flush, std::string& out);

    std::unique_ptr<z_stream_s> stream_;
};

} // namespace ninefold::net
