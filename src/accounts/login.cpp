#include "ninefold/accounts/login.hpp"

#include "menu.hpp"
#include "passwords.hpp"
#include "send_text.hpp"

#include "ninefold/accounts/names.hpp"
#include "ninefold/accounts/records.hpp"
#include "ninefold/view/json_object.hpp"
#include "ninefold/view/screen.hpp"

#include <fmt/core.h>

namespace ninefold::accounts {
namespace {

/// Hashing a new character's password also takes a turn at the guess gate. It queues under this
/// key, so that it does not wait out the penalties for wrong guesses from the same address.
std::string creator_at(const std::string& guesser) {
    return guesser + " creating";
}

} // namespace

Login::Login(Services services, Link& link, std::string guesser, Callbacks callbacks)
    : services_(services), link_(link), guesser_(std::move(guesser)),
      callbacks_(std::move(callbacks)) {
    send_written(link_, catalogue(), terminal(),
                 [&](const view::Writer& writer) { writer.paragraph(catalogue().game.greeting); });
    say("login.welcome"_msg, {.name = catalogue().game.name});
    ask(Step::name);
}

template <class T, class Next>
Reply<T> Login::then(Next next) {
    waiting_ = true;
    return [weak = weak_from_this(), next = std::move(next)](Answer<T> answer) {
        if (const auto self = weak.lock()) {
            self->waiting_ = false;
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
        ask(step_);
        return;
    }
    const text::PlayerText cleaned(line.bytes);
    const std::string_view typed = text::trimmed(cleaned.view());
    switch (step_) {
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
    newcomer_.reset();
    password_.clear();
    answer_credentials(reason, {.name = name_});
    say(reason, {.name = name_});
    ask(Step::name);
}

void Login::invite_credentials() {
    if (step_ == Step::name && !std::exchange(invited_credentials_, true)) {
        link_.send_gmcp(R"(Char.Login.Default {"type":["password-credentials"]})");
    }
}

void Login::hear(const Credentials& credentials) {
    if (step_ != Step::name && step_ != Step::password) {
        return;
    }
    owes_answer_ = true;
    link_.send("\n");
    const auto name = proper_name(credentials.account);
    if (!name) {
        return start_over("login.bad_name"_msg);
    }
    name_ = *name;
    const auto looked_up = then<bool>([this, password = credentials.password](bool known) {
        known ? hear_password(password) : start_over("login.no_such_character"_msg);
    });
    services_.storage.exists(name_, looked_up);
}

void Login::answer_credentials(std::optional<MessageKey> refusal, const text::Values& values) {
    if (!std::exchange(owes_answer_, false)) {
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
        wants_screen_reader_ = true;
        return start_over("login.screen_reader"_msg);
    }
    const auto name = proper_name(typed);
    if (!name) {
        return start_over("login.bad_name"_msg);
    }
    name_ = *name;
    services_.storage.exists(name_, then<bool>([this](bool known) {
                                 // A character keeps a name that has become reserved since it was
                                 // made.
                                 if (known) {
                                     ask(Step::password);
                                 } else if (is_reserved(name_, catalogue())) {
                                     start_over("login.reserved_name"_msg);
                                 } else {
                                     ask(Step::confirm_name);
                                 }
                             }));
}

void Login::hear_password(const std::string& password) {
    if (password.empty()) {
        return ask(Step::name);
    }
    waiting_ = true;
    services_.gate.enter(guesser_, weak_from_this(), [this, password] { guess(password); });
}

void Login::guess(const std::string& password) {
    judge_guess(services_, {guesser_, link_.address(), name_, password},
                then<bool>([this](bool right) { right ? load() : refuse_guess(); }));
}

void Login::refuse_guess() {
    if (++wrong_guesses_ >= catalogue().server.guesses_per_connection) {
        answer_credentials("login.too_many_guesses"_msg);
        say("login.too_many_guesses"_msg);
        link_.hide_input(false);
        link_.close();
    } else if (owes_answer_) {
        start_over("login.wrong_password"_msg);
    } else {
        say("login.wrong_password"_msg);
        ask(Step::password);
    }
}

void Login::load() {
    services_.storage.load(name_, then<Account>([this](const Account& account) {
                               link_.hide_input(false);
                               callbacks_.admit(name_, account);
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
        password_ = password;
        ask(Step::repeat_password);
    }
}

void Login::hear_repeated_password(const std::string& password) {
    if (password != password_) {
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
    race_ = race;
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
    if (race_ && !catalogue().races.find(race_)) {
        say("login.race_gone"_msg);
        return offer_races();
    }
    const auto* chosen = Menu(catalogue().classes, catalogue(), link_, terminal()).choose(typed);
    if (!chosen) {
        return ask(Step::character_class);
    }
    newcomer_ = RaceAndClass{name_, std::string(catalogue().spelling(race_)),
                             std::string(catalogue().spelling(chosen->id))};
    waiting_ = true;
    services_.gate.enter(
        creator_at(guesser_), weak_from_this(),
        [this, record = first_record(catalogue(), race_, chosen->id)] { create(record); });
}

void Login::create(const std::string& record) {
    const auto created = then<bool>([this](bool won_the_name) {
        if (won_the_name) {
            services_.log.info(fmt::format("{} created from {}", name_, link_.address()));
            load();
        } else {
            start_over("login.name_taken"_msg);
        }
    });
    services_.storage.create(name_, std::exchange(password_, {}), record,
                             [&gate = services_.gate, guesser = creator_at(guesser_),
                              created](const Answer<bool>& answer) {
                                 gate.release(guesser);
                                 created(answer);
                             });
}

void Login::report(const Failure& failure) {
    callbacks_.failed(fmt::format("cannot log {} in: {}", name_, failure.reason));
    start_over(failure.account_is_damaged ? "login.damaged"_msg : "login.storage_failed"_msg);
}

bool Login::asks_for_secret() const {
    return step_ == Step::password || step_ == Step::new_password || step_ == Step::repeat_password;
}

std::string Login::question_body() const {
    static constexpr auto steps =
        spelled("name", "password", "create", "new_password", "repeat_password", "race", "class");
    std::vector<std::string> choices;
    const auto offer = [&](const auto& entries) {
        for (const auto& entry : entries) {
            choices.push_back(view::JsonObject{}
                                  .text("name", entry.name)
                                  .text("description", entry.description)
                                  .finish());
        }
    };
    if (step_ == Step::race) {
        offer(catalogue().races);
    } else if (step_ == Step::character_class) {
        offer(catalogue().classes);
    }
    view::JsonObject body;
    body.text("asks", steps.at(static_cast<std::size_t>(step_))).flag("secret", asks_for_secret());
    return body.text("name", step_ == Step::name ? "" : name_)
        .json("choices", view::json_list(choices))
        .finish();
}

void Login::ask(Step step) {
    static constexpr std::array questions{"login.ask_name"_msg,   "login.ask_password"_msg,
                                          "login.ask_create"_msg, "login.ask_new_password"_msg,
                                          "login.ask_repeat"_msg, "login.ask_race"_msg,
                                          "login.ask_class"_msg};
    step_ = step;
    ++questions_asked_;
    link_.hide_input(asks_for_secret());
    const MessageKey question = questions.at(static_cast<std::size_t>(step));
    text::Output out;
    out.terminal = terminal();
    view::Writer(catalogue(), out).write(question, {.name = name_});
    link_.prompt(out.take());
}

void Login::say(MessageKey key, const text::Values& values) {
    send_written(link_, catalogue(), terminal(),
                 [&](const view::Writer& writer) { writer.say(key, values); });
}

text::Terminal Login::terminal() const {
    world::Preferences preferences;
    if (wants_screen_reader_) {
        preferences.screen_reader = true;
    }
    return view::terminal_for(link_.terminal(), preferences);
}

} // namespace ninefold::accounts
