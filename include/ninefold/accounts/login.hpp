#pragma once

#include "ninefold/accounts/client_message.hpp"
#include "ninefold/accounts/guess_gate.hpp"
#include "ninefold/accounts/link.hpp"
#include "ninefold/accounts/log.hpp"
#include "ninefold/accounts/secret.hpp"
#include "ninefold/accounts/storage.hpp"
#include "ninefold/world/world.hpp"

#include <memory>

namespace ninefold::accounts {

/// How often someone has been turned away, by a word for why.
using Refusals = std::map<std::string, std::uint64_t>;

/// Asks one connection the questions that come between connecting and playing.
class Login : public std::enable_shared_from_this<Login> {
public:
    struct Services {
        world::World& world;
        Storage& storage;
        GuessGate& gate;
        Log& log;
        Refusals& refusals;
        /// For new characters, by what each address is counted as.
        Throttles& creations;
    };

    enum class Step : std::uint8_t {
        name,
        password,
        confirm_name,
        new_password,
        repeat_password,
        race,
        character_class
    };

    /// All that a login knows. Its session holds it, so that it can be written down.
    struct Progress {
        Step step = Step::name;
        /// For storage, or at the `GuessGate`. Meanwhile `hear` must not be called.
        bool waiting = false;
        /// The player typed "screenreader" in place of a name.
        bool wants_screen_reader = false;
        bool invited_credentials = false;
        bool owes_answer = false;
        int wrong_guesses = 0;
        int questions_asked = 0;
        std::string name;
        Secret password;
        Id<content::Race> race;
        /// Set while the character is being created, so that a reload keeps its race and class.
        std::optional<RaceAndClass> newcomer;

        NINEFOLD_FIELDS(step, waiting, wants_screen_reader, invited_credentials, owes_answer,
                        wrong_guesses, questions_asked, name, password, race, newcomer)
    };

    struct Callbacks {
        /// This is called when a wait ends, and the login can take lines again.
        std::function<void()> ready;
        /// This is called once the player has proved who they are.
        std::function<void(const std::string& name, const Account&)> admit;
        /// This is called when storage fails, so that the staff can be told.
        std::function<void(const std::string& fault)> failed;
    };

    /// Wrong passwords are counted against `guesser`, which is the connection's key in the gate.
    Login(Services services, Link& link, Handle<Session> session, std::string guesser,
          Progress& progress, Callbacks callbacks)
        : services_(services), link_(link), session_(session), guesser_(std::move(guesser)),
          progress_(progress), callbacks_(std::move(callbacks)) {}

    void greet();
    void hear(const TypedLine& line);
    [[nodiscard]] bool asks_for_secret() const;

    /// The present question, as `View.Prompt` gives it.
    [[nodiscard]] std::string question_body() const;

    /// A line that would be answered as this one will, and that can be no password.
    [[nodiscard]] std::string without_secrets(const std::string& line) const;

    /// Says what went wrong, and asks for a name again.
    void start_over(MessageKey reason);

    /// Asks the client by GMCP for a saved name and password, once, if no name has been typed.
    void invite_credentials();

    /// Takes a name and password sent by GMCP as if they had been typed, with the same limits on
    /// guessing. It cannot make a character.
    void hear(const Credentials& credentials);

    /// If the client sent credentials by GMCP, tells it the result. No refusal means that they
    /// passed.
    void answer_credentials(std::optional<MessageKey> refusal, const text::Values& values = {});

    // The gate calls for these.
    void take_turn();
    void end_penalty();

private:
    void hear_name(std::string_view typed);
    void hear_password(const std::string& password);
    void hear_confirmation(std::string_view typed);
    void hear_new_password(const std::string& password);
    void hear_repeated_password(const std::string& password);
    void offer_races();
    void offer_classes(Id<content::Race> race);
    void hear_race(std::string_view typed);
    void hear_class(std::string_view typed);

    /// Says whether this connection may make a character now, and starts over if not.
    bool may_create(bool counting);
    void create();
    void load();

    /// Waits for storage, then carries on with `next` if the player is still there.
    template <class T, class Next>
    Reply<T> then(Next next);
    void report(const Failure& failure);

    void ask(Step step);
    void say(MessageKey key, const text::Values& values = {});
    [[nodiscard]] text::Terminal terminal() const;
    [[nodiscard]] const content::Catalogue& catalogue() const { return services_.world.content(); }

    Services services_;
    Link& link_;
    Handle<Session> session_;
    std::string guesser_;
    Progress& progress_;
    Callbacks callbacks_;
};

} // namespace ninefold::accounts
