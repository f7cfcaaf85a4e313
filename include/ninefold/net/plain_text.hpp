#pragma once

#include "ninefold/net/codec.hpp"

namespace ninefold::net {

/// Lines in and text out, with nothing added, as `ninefold admin` speaks.
class PlainText final : public Codec {
public:
    std::optional<InputLine> receive(std::string_view& bytes) override {
        return editor_.feed(bytes);
    }

    [[nodiscard]] const Profile& profile() const override {
        static constexpr Profile plain{.colours = Colours::none, .wraps = true};
        return plain;
    }

    void send(std::string_view text) override { output_ += text; }
    [[nodiscard]] std::size_t backlog() const override { return output_.size(); }
    std::string& output() override { return output_; }

    NINEFOLD_FIELDS(editor_, output_)

private:
    LineEditor editor_;
    std::string output_;
};

} // namespace ninefold::net
