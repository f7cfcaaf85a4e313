#include "ninefold/accounts/login.hpp"

#include "menu.hpp"
#include "passwords.hpp"
#include "send_text.hpp"

#include "ninefold/accounts/names.hpp"
#include "ninefold/accounts/records.hpp"
#include "ninefold/core/address.hpp"
#include "ninefold/view/json_object.hpp"
#include "ninefold/view/screen.hpp"
#include "ninefold/world/placement.hpp"

#include <fmt/core.h>

namespace ninefold::accounts {
namespace {

/// Hashing a new character's password also takes a turn at the guess gate. It queues under this
/// key, so that it does not wait out the penalties for wrong guesses from the same address.
std::string creator_at(const std::string& guesser) {
    return guesser + " creating";
}

} // namespace

void Login::greet() {
    send_written(link_, catalogue(), terminal(),
                 [&](const view::Writer& writer) { writer.paragraph(catalogue().game.greeting); });
    say("login.welcome"_msg, {.name = catalogue().game.name});
    ask(Step::name);
}

template <class T, class Next>
Reply<T> Login::then(Next next) {
    progress_.waiting = true;
    return [weak = weak_from_this(), next = std::move(next)](Answer<T> answer) {
        if (const auto self = weak.lock()) {
            self->progress_.waiting = false;
            if (const auto* failure = std::get_if<Failure>(&answer)) {
                self->report(*failure);
            } else {
                next(std::get<T>(answer));
            }
            self->callbacks_.ready();
        }
    };
}

void Login::hear(const TypedLine& line) {
    if (line.too_long) {
        say("session.line_too_long"_msg);
        ask(progress_.step);
        return;
    }
    const text::PlayerText cleaned(line.bytes);
    const std::string_view typed = text::trimmed(cleaned.view());
    switch (progress_.step) {
    case Step::name: return hear_name(typed);
    case Step::password: return hear_password(line.bytes);
    case Step::confirm_name: return hear_confirmation(typed);
    case Step::new_password: return hear_new_password(line.bytes);
    case Step::repeat_password: return hear_repeated_password(line.bytes);
    case Step::race: return hear_race(typed);
    case Step::character_class: return hear_class(typed);
    }
}

void Login::start_over(MessageKey reason) {
    progress_.newcomer.reset();
    progress_.password.text.clear();
    answer_credentials(reason, {.name = progress_.name});
    say(reason, {.name = progress_.name});
    ask(Step::name);
}

void Login::invite_credentials() {
    if (progress_.step == Step::name && !std::exchange(progress_.invited_credentials, true)) {
        link_.send_gmcp(R"(Char.Login.Default {"type":["password-credentials"]})");
    }
}

void Login::hear(const Credentials& credentials) {
    if (progress_.step != Step::name && progress_.step != Step::password) {
        return;
    }
    progress_.owes_answer = true;
    link_.send("\n");
    const auto name = proper_name(credentials.account);
    if (!name) {
        return start_over("login.bad_name"_msg);
    }
    progress_.name = *name;
    const auto looked_up = then<bool>([this, password = credentials.password](bool known) {
        known ? hear_password(password) : start_over("login.no_such_character"_msg);
    });
    services_.storage.ask(request::Exists{progress_.name}, looked_up);
}

void Login::answer_credentials(std::optional<MessageKey> refusal, const text::Values& values) {
    if (!std::exchange(progress_.owes_answer, false)) {
        return;
    }
    view::JsonObject result;
    result.flag("success", !refusal);
    if (refusal) {
        text::Output unused;
        result.text("message", view::Writer(catalogue(), unused).phrase(*refusal, values));
    }
    link_.send_gmcp("Char.Login.Result " + result.finish());
}

void Login::hear_name(std::string_view typed) {
    if (typed.empty()) {
        return ask(Step::name);
    }
    if (text::same_word(typed, "screenreader") || text::same_word(typed, "screen reader")) {
        progress_.wants_screen_reader = true;
        return start_over("login.screen_reader"_msg);
    }
    const auto name = proper_name(typed);
    if (!name) {
        return start_over("login.bad_name"_msg);
    }
    progress_.name = *name;
    const auto looked_up = then<bool>([this](bool known) {
        // A character keeps a name that has become reserved since it was made.
        if (known) {
            ask(Step::password);
        } else if (is_reserved(progress_.name, catalogue())) {
            start_over("login.reserved_name"_msg);
        } else if (may_create(false)) {
            ask(Step::confirm_name);
        }
    });
    services_.storage.ask(request::Exists{progress_.name}, looked_up);
}

void Login::hear_password(const std::string& password) {
    if (password.empty()) {
        return ask(Step::name);
    }
    progress_.waiting = true;
    progress_.password.text = password;
    services_.gate.enter(guesser_, session_);
}

void Login::take_turn() {
    if (progress_.newcomer) {
        return create();
    }
    judge_guess(services_,
                {session_, guesser_, link_.address(), progress_.name,
                 std::exchange(progress_.password.text, {})},
                then<bool>([this](bool) { load(); }));
}

void Login::end_penalty() {
    progress_.waiting = false;
    if (++progress_.wrong_guesses >= catalogue().server.guesses_per_connection) {
        answer_credentials("login.too_many_guesses"_msg);
        say("login.too_many_guesses"_msg);
        link_.hide_input(false);
        link_.close();
    } else if (progress_.owes_answer) {
        start_over("login.wrong_password"_msg);
    } else {
        say("login.wrong_password"_msg);
        ask(Step::password);
    }
    callbacks_.ready();
}

void Login::load() {
    services_.storage.ask(request::Load{progress_.name},
                          then<Account>([this](const Account& account) {
                              link_.hide_input(false);
                              callbacks_.admit(progress_.name, account);
                          }));
}

void Login::hear_confirmation(std::string_view typed) {
    if (text::abbreviates(typed, "yes")) {
        say("login.password_advice"_msg, {.amount = shortest_password, .total = longest_password});
        ask(Step::new_password);
    } else {
        ask(text::abbreviates(typed, "no") ? Step::name : Step::confirm_name);
    }
}

void Login::hear_new_password(const std::string& password) {
    if (!is_fit_password(password, link_, catalogue())) {
        ask(Step::new_password);
    } else {
        progress_.password.text = password;
        ask(Step::repeat_password);
    }
}

void Login::hear_repeated_password(const std::string& password) {
    if (password != progress_.password.text) {
        say("login.passwords_differ"_msg);
        return ask(Step::new_password);
    }
    offer_races();
}

void Login::offer_races() {
    if (catalogue().races.size() == 0) {
        return offer_classes({});
    }
    Menu(catalogue().races, catalogue(), link_, terminal()).show("login.races"_msg);
    ask(Step::race);
}

void Login::offer_classes(Id<content::Race> race) {
    progress_.race = race;
    Menu(catalogue().classes, catalogue(), link_, terminal()).show("login.classes"_msg);
    ask(Step::character_class);
}

void Login::hear_race(std::string_view typed) {
    if (catalogue().races.size() == 0) {
        return offer_classes({});
    }
    const auto* race = Menu(catalogue().races, catalogue(), link_, terminal()).choose(typed);
    race ? offer_classes(race->id) : ask(Step::race);
}

void Login::hear_class(std::string_view typed) {
    if (progress_.race && !catalogue().races.find(progress_.race)) {
        say("login.race_gone"_msg);
        return offer_races();
    }
    const auto* chosen = Menu(catalogue().classes, catalogue(), link_, terminal()).choose(typed);
    if (!chosen) {
        return ask(Step::character_class);
    }
    if (!may_create(true)) {
        return;
    }
    progress_.newcomer =
        RaceAndClass{progress_.name, std::string(catalogue().spelling(progress_.race)),
                     std::string(catalogue().spelling(chosen->id))};
    progress_.waiting = true;
    services_.gate.enter(creator_at(guesser_), session_);
}

bool Login::may_create(bool counting) {
    const world::World& world = services_.world;
    const content::ServerSettings& settings = catalogue().server;
    const Rate rate{settings.characters_per_address, std::chrono::hours{1},
                    settings.characters_per_address};
    Throttle exempt;
    Throttle& throttle = is_listed(link_.address(), settings.trusted_addresses)
                             ? exempt
                             : services_.creations.of(guesser_, world.now);
    if (world.community.admission.lock != world::GameLock::Off) {
        ++services_.refusals["locked"];
        start_over("login.no_new_characters"_msg);
    } else if (throttle.next_allowed(rate) > world.now) {
        ++services_.refusals["creation"];
        start_over("login.too_many_characters"_msg);
    } else if (counting && is_player_name(world, progress_.name)) {
        start_over("login.name_taken"_msg);
    } else {
        return !counting || throttle.allow(world.now, rate);
    }
    return false;
}

void Login::create() {
    const std::string record =
        first_record(catalogue(), progress_.race,
                     catalogue().intern<content::Class>(progress_.newcomer->character_class));
    const auto created = then<bool>([this](bool won_the_name) {
        if (won_the_name) {
            services_.log.info(fmt::format("{} created from {}", progress_.name, link_.address()));
            load();
        } else {
            start_over("login.name_taken"_msg);
        }
    });
    services_.storage.ask(
        request::Create{progress_.name, std::exchange(progress_.password.text, {}), record},
        [&gate = services_.gate, &world = services_.world, name = progress_.name,
         guesser = creator_at(guesser_), created](const Answer<bool>& answer) {
            if (const bool* made = std::get_if<bool>(&answer); made && *made) {
                world.player_names.insert(text::lowered(name));
            }
            gate.release(guesser);
            created(answer);
        });
}

void Login::report(const Failure& failure) {
    callbacks_.failed(fmt::format("cannot log {} in: {}", progress_.name, failure.reason));
    start_over(failure.account_is_damaged ? "login.damaged"_msg : "login.storage_failed"_msg);
}

bool Login::asks_for_secret() const {
    return progress_.step == Step::password || progress_.step == Step::new_password ||
           progress_.step == Step::repeat_password;
}

std::string Login::without_secrets(const std::string& line) const {
    const text::PlayerText cleaned(line);
    const std::string_view typed = text::trimmed(cleaned.view());
    const auto [word, rest] = text::first_word(typed);
    const auto is_choice = [&](const auto& entries) {
        const std::string_view choice = text::same_word(word, "help") ? rest : typed;
        return (choice.size() <= 2 &&
                choice.find_first_not_of("0123456789") == std::string_view::npos) ||
               std::ranges::any_of(entries, [&](const auto& entry) {
                   return text::abbreviates(choice, entry.name);
               });
    };
    bool is_answer = false;
    switch (progress_.step) {
    case Step::password:
    case Step::new_password: return stand_in_for(line);
    case Step::repeat_password: return progress_.password.stand_in_for_repeat(line);
    case Step::name:
        is_answer = typed.empty() || proper_name(typed) || text::same_word(typed, "screen reader");
        break;
    case Step::confirm_name:
        is_answer = text::abbreviates(typed, "yes") || text::abbreviates(typed, "no");
        break;
    case Step::race: is_answer = is_choice(catalogue().races); break;
    case Step::character_class: is_answer = is_choice(catalogue().classes); break;
    }
    if (is_answer) {
        return line;
    }
    return progress_.step >= Step::race && text::same_word(word, "help") ? "help ?" : "?";
}

std::string Login::question_body() const {
    static constexpr auto steps =
        spelled("name", "password", "create", "new_password", "repeat_password", "race", "class");
    view::JsonList choices;
    const auto offer = [&](const auto& entries) {
        for (const auto& entry : entries) {
            choices.add(
                view::JsonObject{}.text("name", entry.name).text("description", entry.description));
        }
    };
    if (progress_.step == Step::race) {
        offer(catalogue().races);
    } else if (progress_.step == Step::character_class) {
        offer(catalogue().classes);
    }
    view::JsonObject body;
    body.text("asks", steps.at(static_cast<std::size_t>(progress_.step)))
        .flag("secret", asks_for_secret());
    return body.text("name", progress_.step == Step::name ? "" : progress_.name)
        .list("choices", choices)
        .finish();
}

void Login::ask(Step step) {
    static constexpr std::array questions{"login.ask_name"_msg,   "login.ask_password"_msg,
                                          "login.ask_create"_msg, "login.ask_new_password"_msg,
                                          "login.ask_repeat"_msg, "login.ask_race"_msg,
                                          "login.ask_class"_msg};
    progress_.step = step;
    ++progress_.questions_asked;
    link_.hide_input(asks_for_secret());
    const MessageKey question = questions.at(static_cast<std::size_t>(step));
    text::Output out;
    out.terminal = terminal();
    view::Writer(catalogue(), out).write(question, {.name = progress_.name});
    link_.prompt(out.take());
}

void Login::say(MessageKey key, const text::Values& values) {
    send_written(link_, catalogue(), terminal(),
                 [&](const view::Writer& writer) { writer.say(key, values); });
}

text::Terminal Login::terminal() const {
    world::Preferences preferences;
    if (progress_.wants_screen_reader) {
        preferences.screen_reader = true;
    }
    return view::terminal_for(link_.terminal(), preferences);
}

} // namespace ninefold::accounts
