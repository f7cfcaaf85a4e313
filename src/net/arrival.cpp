#include "arrival.hpp"

#include "loop.hpp"

#include "ninefold/net/proxy_header.hpp"
#include "ninefold/net/upgrade.hpp"

namespace ninefold::net {

void Arrival::start(bool has_proxy_header) {
    transport_->serve(shared_from_this());
    deadline_.expires_after(loop_.limits().opening_time);
    deadline_.async_wait(
        [self = shared_from_this()](const std::error_code&) { self->on_broken(); });
    has_proxy_header ? read_more() : begin_handshake();
}

void Arrival::on_input() {
    switch (stage_) {
    case Stage::proxy_header: return read_proxy_header();
    case Stage::handshake: return step_handshake();
    case Stage::requests: return answer_requests();
    case Stage::leaving:
        // Closing with input unread would reset the connection, and could lose the answer.
        transport_->input.clear();
        return read_more();
    }
}

void Arrival::on_written() {
    if (stage_ == Stage::requests || stage_ == Stage::leaving) {
        on_input();
    }
}

void Arrival::read_more() {
    if (!transport_->input_over) {
        transport_->read();
    } else if (stage_ != Stage::leaving || transport_->backlog() == 0) {
        on_broken();
    }
}

void Arrival::read_proxy_header() {
    const ProxyHeader header = parse_proxy_header(transport_->input);
    if (header.is_malformed) {
        return refuse("proxy");
    }
    if (header.size == 0) {
        return read_more();
    }
    transport_->input.erase(0, header.size);
    if (!header.address.empty()) {
        transport_->address = header.address;
    }
    begin_handshake();
}

void Arrival::begin_handshake() {
    if (!port_.tls) {
        return begin_protocol();
    }
    loop_.join_turn();
    const Instant turn = loop_.arrivals.book_handshake(transport_->address);
    if (turn == never) {
        return refuse("handshake");
    }
    stage_ = Stage::handshake;
    turn_.expires_at(loop_.real_time(turn));
    turn_.async_wait([self = shared_from_this()](const std::error_code&) {
        if (self->transport_) {
            self->step_handshake();
        }
    });
}

void Arrival::step_handshake() {
    if (transport_->input.empty()) {
        return read_more();
    }
    if (!handshake_) {
        handshake_ = std::make_shared<Handshake>();
    }
    handshake_->received += std::exchange(transport_->input, {});
    loop_.arrivals.in_background([&loop = loop_, weak = weak_from_this(), step = handshake_,
                                  certificate = loop_.arrivals.certificate] {
        if (weak.expired()) {
            return;
        }
        if (!step->tls) {
            step->tls = std::make_unique<Tls>(*certificate);
        }
        step->progress = step->tls->shake_hands(step->received, step->wire);
        loop.post([weak] {
            if (const auto self = weak.lock(); self && self->transport_) {
                self->after_step();
            }
        });
    });
}

void Arrival::after_step() {
    transport_->write(handshake_->wire);
    if (handshake_->progress == Tls::Progress::going_on) {
        return read_more();
    }
    if (handshake_->progress == Tls::Progress::failed) {
        return on_broken();
    }
    transport_->input = std::move(handshake_->received);
    transport_->encrypt_with(std::move(handshake_->tls));
    begin_protocol();
}

void Arrival::begin_protocol() {
    if (port_.protocol == Protocol::telnet) {
        return admit(Telnet{});
    }
    stage_ = Stage::requests;
    answer_requests();
}

// A request waits until the last answer has been taken, so a client that never reads costs one.
void Arrival::answer_requests() {
    constexpr int most_requests = 64;
    while (transport_ && stage_ == Stage::requests && transport_->backlog() == 0) {
        ParsedRequest parsed = parse_request(transport_->input);
        if (parsed.refusal != 0) {
            loop_.service().refused("request", transport_->address);
            return respond(refusal(parsed.refusal), {});
        }
        if (parsed.size == 0) {
            return read_more();
        }

        transport_->input.erase(0, parsed.size);
        Request& request = parsed.request;
        request.keeps_alive = request.keeps_alive && ++requests_ < most_requests;
        if (port_.protocol == Protocol::web && request.path == "/ws") {
            upgrade(request);
        } else {
            respond(loop_.service().answer(port_.protocol, request), request);
        }
    }
}

void Arrival::upgrade(const Request& request) {
    auto verdict = judge_upgrade(request, loop_.limits().origins);
    const auto address = forwarded_address(request, transport_->address, loop_.limits().proxies);
    if (!address) {
        verdict = refusal(400, "X-Forwarded-For does not end with an IP address.");
    }
    if (const auto* refused = std::get_if<Response>(&verdict)) {
        loop_.service().refused(refused->status == 403 ? "origin" : "request", transport_->address);
        return respond(*refused, {});
    }
    transport_->address = *address;
    transport_->write(std::get<Upgrade>(verdict).answer);
    admit(WebSocket{std::get<Upgrade>(verdict).subprotocol});
}

void Arrival::respond(const Response& response, const Request& request) {
    std::string bytes = to_bytes(response, request);
    transport_->write(bytes);
    if (!request.keeps_alive) {
        stage_ = Stage::leaving;
        transport_->end_output();
        read_more();
    }
}

void Arrival::leave_if_idle() {
    if ((stage_ == Stage::leaving || (requests_ > 0 && transport_->input.empty())) &&
        transport_->backlog() == 0) {
        on_broken();
    }
}

void Arrival::refuse(std::string_view kind) {
    loop_.service().refused(kind, transport_->address);
    on_broken();
}

void Arrival::admit(AnyCodec codec) {
    loop_.admit(transport_, std::move(codec));
    leave();
}

void Arrival::on_broken() {
    if (transport_) {
        transport_->close();
        leave();
    }
}

void Arrival::leave() {
    transport_.reset();
    deadline_.cancel();
    turn_.cancel();
    loop_.arrivals.forget(shared_from_this());
}

} // namespace ninefold::net
