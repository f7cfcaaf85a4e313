// How the loop's connections get from one program to the next, in a restart.

#include "loop.hpp"
#include "relay.hpp"

namespace ninefold::net {

std::vector<int> Loop::hand_over(ArchiveWriter& archive) {
    std::vector<Socket*> open;
    std::vector<Transport*> encrypted;
    for (const auto& socket : sockets_) {
        if (socket->client()) {
            open.push_back(socket.get());
            if (socket->transport().is_encrypted()) {
                encrypted.push_back(&socket->transport());
            }
        }
    }
    leave_to_relay(io_, encrypted);

    std::vector<int> files;
    archive(listeners.files(), open.size());
    for (const auto& [port, file] : listeners.files()) {
        files.push_back(file);
    }
    for (Socket* socket : open) {
        files.push_back(socket->transport().file());
        archive(files.back(), socket->client()->number(), socket->transport(), *socket);
    }
    return files;
}

void Loop::take_over(ArchiveReader& archive, Service& service) {
    service_ = &service;
    listeners.adopt(archive.take<Listeners::Files>());
    for (auto left = archive.take<std::size_t>(); left > 0; --left) {
        const auto transport =
            std::make_shared<Transport>(Stream(io_, any_protocol, archive.take<int>()), "");
        const auto socket = std::make_shared<Socket>(*this, io_, transport, PlainText{});
        const auto number = archive.take<std::uint64_t>();
        archive(*transport, *socket);
        sockets_.insert(socket);
        socket->start(service.rejoin(*socket, number));
    }
}

void Loop::carry_on(Instant now) {
    started_ = std::chrono::steady_clock::now() - now.time_since_epoch();
    now_ = now;
    alarm_due_ = never;
    paused_ = false;
    listeners.resume();
    for (const auto& socket : sockets_) {
        socket->transport().send_unsent();
        post([socket] { socket->catch_up(); });
    }
}

} // namespace ninefold::net
