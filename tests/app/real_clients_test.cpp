#include "app/serving.hpp"
#include "net/conversation.hpp"

#include <catch2/catch.hpp>

#include <csignal>
#include <ctime>
#include <fstream>

namespace ninefold::testing {
namespace {

using Catch::Contains;

/// Answers each prompt as it comes, and gives what the screen showed meanwhile.
std::string create_at(Console& console) {
    std::string screen;
    for (const auto& [question, reply] : {std::pair{"Name:", "Ann"},
                                          {"(yes/no)", "yes"},
                                          {"New password:", "open sesame"},
                                          {"Repeat password:", "open sesame"},
                                          {"Race:", "human"},
                                          {"Class:", "warrior"}}) {
        screen += console.until(question);
        console.types(reply);
    }
    return screen + console.until("<20/20hp");
}

std::string fight_at(Console& console) {
    console.types("north");
    console.types("kill dummy");
    return console.until("Health:");
}

/// Writes NAME.crt and NAME.key.
void make_certificate(const std::filesystem::path& folder, const std::string& name,
                      const std::string& algorithm = "ec",
                      const std::string& size = "ec_paramgen_curve:P-256") {
    Program openssl({"req", "-x509", "-newkey", algorithm, "-pkeyopt", size, "-noenc", "-subj",
                     "/CN=" + name, "-out", folder / (name + ".crt"), "-keyout",
                     folder / (name + ".key")},
                    {"openssl"});
    INFO(openssl.until_closed());
    REQUIRE(openssl.exit_status() == 0);
}

void ask_for_tls(const std::filesystem::path& data, const std::string& certificate,
                 const std::string& key, int handshake_seconds = 60) {
    std::ofstream(data / "server.json")
        << R"({"server": {"listing": {"hostname": "mud.example"}, "tls": {"port": 0, "certificate": ")"
        << certificate << R"(", "key": ")" << key << R"(", "handshake_seconds": )"
        << handshake_seconds << "}}}";
}

int tls_port_of(Program& server) {
    server.until("listening for TLS on 127.0.0.1:");
    return std::stoi(server.until("\n"));
}

Words s_client(int port) {
    return {"openssl", "s_client", "-ign_eof", "-connect", "127.0.0.1:" + std::to_string(port)};
}

} // namespace

TEST_CASE("Debian's telnet logs in unseen, pages help to its window, and fights",
          "[app][clients]") {
    const ScratchFolder state;
    Program server(serving(state));
    Console telnet(
        {"env", "TERM=xterm-256color", "telnet", "-c", "127.0.0.1", std::to_string(server.port())});
    CHECK_THAT(create_at(telnet), Contains("\x1b[38;5;") && !Contains("open sesame"));
    telnet.types("width");
    telnet.until("wrap at 60 columns");
    telnet.types("help warrior");
    telnet.until("Press Enter for more.");
    telnet.types("say “Ü” 日本");
    telnet.until("\"“Ü” 日本\"");
    CHECK_THAT(fight_at(telnet), Contains("You ") && Contains("dummy"));
    telnet.types("stop");
    telnet.types("quit");
    CHECK_THAT(telnet.until_closed(), Contains("Connection closed"));
}

TEST_CASE("TinTin++ logs in and fights, and the shipped script draws its status bar",
          "[app][clients]") {
    const ScratchFolder state;
    Program server(serving(state));
    const std::string port = std::to_string(server.port());
    const bool screen_reader = GENERATE(false, true);
    Words words{"env",
                "TERM=xterm-256color",
                "HOME=" + state.path().string(),
                "/usr/games/tt++",
                "-G",
                "-r",
                checkout_path("docs/ninefold.tin"),
                "-e",
                "ninefold 127.0.0.1 " + port};
    if (screen_reader) {
        words.emplace_back("-s");
    }
    Console tintin(words);
    create_at(tintin);
    server.until("with TinTin++");
    fight_at(tintin);
    if (screen_reader) {
        tintin.types("map");
        tintin.until("You are at ");
    } else {
        tintin.until("dummy 100%");
    }
}

TEST_CASE("a listing site gets MSSP before login", "[app][clients]") {
    const ScratchFolder state;
    const std::time_t before = std::time(nullptr);
    Program server(serving(state));
    const int port = server.port();
    Client ann(port);
    create(ann, "Ann");
    Client crawler(port);
    crawler.sends(do_ + mssp);
    crawler.until("\xff\xfa\x46\1NAME\2Ninefold\1PLAYERS\0021\1UPTIME\2");
    const std::time_t started = std::stoll(crawler.until("\1"));
    CHECK((started >= before && started <= std::time(nullptr)));
    CHECK_THAT(crawler.until("\xff\xf0"),
               Contains("PORT\2" + std::to_string(port)) && !Contains("SSL"));
}

TEST_CASE("a compressed session reads whole, to its goodbye", "[app][clients]") {
    const ScratchFolder state;
    Program server(serving(state));
    Client ann(server.port());
    ann.sends(do_ + mccp2 + "Ann\nyes\nopen sesame\nopen sesame\nhuman\nwarrior\nquit\n");
    const std::string wire = ann.until_closed();
    CHECK_THAT(wire, !Contains("Exits: "));
    CHECK_THAT(inflated(wire), Contains("Exits: ") && Contains("<20/20hp"));
}

TEST_CASE("openssl s_client plays through TLS, and a reload renews the certificate", "[app][tls]") {
    const ScratchFolder state;
    const auto data = copy_of_data(state);
    make_certificate(data, "first");
    make_certificate(data, "second");
    ask_for_tls(data, "first.crt", "first.key");
    Program server(serving(state, data));
    const int port = tls_port_of(server);
    const Client stalled(port);
    Client crawler(server.port());
    crawler.sends(do_ + mssp);
    crawler.until("\1SSL\2" + std::to_string(port));

    Console ann(s_client(port));
    ann.until("CN = first");
    create_at(ann);

    const auto overwrite = std::filesystem::copy_options::overwrite_existing;
    std::filesystem::copy(data / "second.crt", data / "first.crt", overwrite);
    server.signal(SIGHUP);
    server.until("does not match");
    Console(s_client(port)).until("CN = first");

    std::filesystem::copy(data / "second.key", data / "first.key", overwrite);
    server.signal(SIGHUP);
    server.until("read the TLS certificate again");
    Console(s_client(port)).until("CN = second");

    CHECK_THAT(fight_at(ann), Contains("You ") && Contains("dummy"));
    ann.types("stop");
    ann.types("quit");
    CHECK_THAT(ann.until_closed(), !Contains("unexpected eof"));
    server.signal(SIGTERM);
    CHECK(server.exit_status() == 0);
}

TEST_CASE("TLS is spoken only with forward secrecy", "[app][tls]") {
    const ScratchFolder state;
    const auto data = copy_of_data(state);
    // The ciphers that lack it all need an RSA key.
    make_certificate(data, "own", "rsa", "rsa_keygen_bits:2048");
    ask_for_tls(data, "own.crt", "own.key");
    Program server(serving(state, data));
    const int port = tls_port_of(server);
    const auto offering = [&](const std::string& ciphers) {
        Words words = s_client(port);
        words.insert(words.end(), {"-tls1_2", "-cipher", ciphers});
        return words;
    };
    Console(offering("kRSA")).until("handshake failure");
    CHECK_THAT(Console(offering("kRSA:ECDHE")).until("Name:"),
               Contains("Cipher is ECDHE-RSA-") && !Contains("session ticket"));
}

TEST_CASE("a handshake that stalls, or is not TLS, is ended without a word of the game",
          "[app][tls]") {
    const ScratchFolder state;
    const auto data = copy_of_data(state);
    make_certificate(data, "own");
    ask_for_tls(data, "own.crt", "own.key", 1);
    Program server(serving(state, data));
    const int port = tls_port_of(server);
    Client stalled(port);
    Client mistaken(port);
    mistaken.sends("Ann\r\nopen sesame\r\n");
    CHECK_THAT(mistaken.until_closed(), !Contains("Name:"));
    CHECK(stalled.until_closed().empty());
    Client(server.port()).until("Name:");
}

TEST_CASE("a missing, unreadable or mismatched TLS file stops the start, and is named",
          "[app][tls]") {
    const ScratchFolder state;
    const auto data = copy_of_data(state);
    make_certificate(data, "one");
    make_certificate(data, "other");
    for (const Words& fault :
         std::vector<Words>{{"gone.crt", "one.key", "gone.crt: No such file"},
                            {"one.crt", "gone.key", "gone.key: No such file"},
                            {"one.key", "one.key", "one.key is not a usable PEM certificate"},
                            {"one.crt", "one.crt", "one.crt is not a PEM private key"},
                            {"one.crt", "other.key", "other.key does not match the certificate"}}) {
        ask_for_tls(data, fault[0], fault[1]);
        Program server(serving(state, data));
        CHECK_THAT(server.until_closed(), Contains(fault[2]) && !Contains("listening"));
        CHECK(server.exit_status() == 1);
    }
}

} // namespace ninefold::testing
