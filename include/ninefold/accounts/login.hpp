#pragma once

#include "ninefold/accounts/client_message.hpp"
#include "ninefold/accounts/guess_gate.hpp"
#include "ninefold/accounts/link.hpp"
#include "ninefold/accounts/log.hpp"
#include "ninefold/accounts/storage.hpp"
#include "ninefold/world/world.hpp"

#include <memory>

namespace ninefold::accounts {

/// Asks one connection the questions that come between connecting and playing.
class Login : public std::enable_shared_from_this<Login> {
public:
    struct Services {
        world::World& world;
        Storage& storage;
        GuessGate& gate;
        Log& log;
    };

    struct Callbacks {
        /// This is called when a wait for storage ends, and the login can take lines again.
        std::function<void()> ready;
        /// This is called once the player has proved who they are.
        std::function<void(const std::string& name, const Account&)> admit;
        /// This is called when storage fails, so that the staff can be told.
        std::function<void(const std::string& fault)> failed;
    };

    /// Greets the player. Wrong passwords are counted against `guesser`, which is the connection's
    /// key in the `GuessGate`.
    Login(Services services, Link& link, std::string guesser, Callbacks callbacks);

    /// Says whether the login is waiting for storage. While it is, `hear` must not be called.
    [[nodiscard]] bool waiting() const { return waiting_; }
    [[nodiscard]] bool asks_for_secret() const;

    [[nodiscard]] int questions_asked() const { return questions_asked_; }

    /// The present question, as `View.Prompt` gives it.
    [[nodiscard]] std::string question_body() const;
    /// Gives the race and class of a character that is being created, so that a reload keeps them.
    [[nodiscard]] const std::optional<RaceAndClass>& newcomer() const { return newcomer_; }
    void hear(const TypedLine& line);
    /// Says what went wrong, and asks for a name again.
    void start_over(MessageKey reason);
    /// Says whether the player typed "screenreader" in place of a name.
    [[nodiscard]] bool wants_screen_reader() const { return wants_screen_reader_; }

    /// Asks the client by GMCP for a saved name and password, once, if no name has been typed.
    void invite_credentials();
    /// Takes a name and password sent by GMCP as if they had been typed, with the same limits on
    /// guessing. It cannot make a character.
    void hear(const Credentials& credentials);
    /// If the client sent credentials by GMCP, tells it the result. No refusal means that they
    /// passed.
    void answer_credentials(std::optional<MessageKey> refusal, const text::Values& values = {});

private:
    enum class Step : std::uint8_t {
        name,
        password,
        confirm_name,
        new_password,
        repeat_password,
        race,
        character_class,
    };

    void hear_name(std::string_view typed);
    void hear_password(const std::string& password);
    void hear_confirmation(std::string_view typed);
    void hear_new_password(const std::string& password);
    void hear_repeated_password(const std::string& password);
    void offer_races();
    void offer_classes(Id<content::Race> race);
    void hear_race(std::string_view typed);
    void hear_class(std::string_view typed);

    void create(const std::string& record);
    void guess(const std::string& password);
    void refuse_guess();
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
    std::string guesser_;
    Callbacks callbacks_;

    Step step_ = Step::name;
    bool waiting_ = false;
    bool wants_screen_reader_ = false;
    bool invited_credentials_ = false;
    bool owes_answer_ = false;
    int wrong_guesses_ = 0;
    int questions_asked_ = 0;
    std::string name_;
    std::string password_;
    Id<content::Race> race_;
    std::optional<RaceAndClass> newcomer_;
};

} // namespace ninefold::accounts
