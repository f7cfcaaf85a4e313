#include "ninefold/net/server.hpp"

#include "loop.hpp"

#include <asio/ip/address.hpp>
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

Endpoint Server::listen(const Endpoint& wanted, Port port) {
    return loop_->listeners.open(wanted, port);
}

void Server::listen_for_console(const std::filesystem::path& socket) {
    loop_->listeners.open_console(socket);
}

void Server::use_certificate(std::shared_ptr<Certificate> certificate) {
    loop_->arrivals.certificate = std::move(certificate);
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

void Server::limit_connections(std::size_t most) {
    loop_->limit_connections(most);
}

void Server::stop_listening() {
    loop_->listeners.close();
}

void Server::stop() {
    loop_->stop();
}

void Server::hold_newcomers(std::function<void()> then) {
    loop_->listeners.hold();
    loop_->arrivals.drain(std::move(then));
}

void Server::pause() {
    loop_->pause(true);
}

std::vector<int> Server::hand_over(ArchiveWriter& archive) {
    return loop_->hand_over(archive);
}

void Server::take_over(ArchiveReader& archive, Service& service) {
    loop_->take_over(archive, service);
}

void Server::carry_on(Instant now) {
    loop_->carry_on(now);
}

void Server::unpause() {
    loop_->pause(false);
}

} // namespace ninefold::net
