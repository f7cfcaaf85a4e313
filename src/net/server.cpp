#include "ninefold/net/server.hpp"

#include "loop.hpp"

#include <fmt/core.h>

namespace ninefold::net {

std::string Endpoint::text() const {
    return address.find(':') == std::string::npos ? fmt::format("{}:{}", address, port)
                                                  : fmt::format("[{}]:{}", address, port);
}

bool is_address(const std::string& text) {
    std::error_code error;
    asio::ip::make_address(text, error);
    return !error;
}

Server::Server(const Limits& limits) : loop_(std::make_unique<Loop>(limits)) {}

Server::~Server() = default;

Endpoint Server::listen(const Endpoint& wanted) {
    return loop_->listen(wanted, false);
}

Endpoint Server::listen_for_tls(const Endpoint& wanted) {
    return loop_->listen(wanted, true);
}

void Server::use_certificate(std::shared_ptr<Certificate> certificate, Duration handshake_time) {
    loop_->use_certificate(std::move(certificate), handshake_time);
}

void Server::on_signal(int signal, std::function<void()> action) {
    loop_->on_signal(signal, std::move(action));
}

void Server::run(Service& service) {
    loop_->run(service);
}

void Server::post(std::function<void()> action) {
    loop_->post(std::move(action));
}

void Server::set_limits(const Limits& limits) {
    loop_->set_limits(limits);
}

void Server::stop_listening() {
    loop_->stop_listening();
}

void Server::stop() {
    loop_->stop();
}

} // namespace ninefold::net
