#include "cli/judge/running/warden.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <sstream>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

namespace proofread::judge {
namespace {

using Cause = Ending::Cause;

constexpr int program_descriptors = 4;
constexpr int milliseconds_between_looks = 20;
constexpr rlim_t largest_file = rlim_t{1} << 30;

Launch launch_from(const std::string& message) {
    Launch launch;
    std::memcpy(&launch.limits, message.data(), sizeof(Limits));
    std::istringstream words(message.substr(sizeof(Limits)));
    for (std::string word; std::getline(words, word, '\0');) launch.command.push_back(word);
    launch.folder = launch.command.back();
    launch.command.pop_back();
    return launch;
}

/// Programs inherit the warden's limits.
void set_soft_limit(int resource, rlim_t wanted) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(wanted, limit.rlim_max);
    setrlimit(resource, &limit);
}

/// Returns 0 or an errno. The program gets a session of its own, so it has no terminal to touch.
int spawn(pid_t& program, Launch launch, const std::vector<Descriptor>& descriptors) {
    set_soft_limit(RLIMIT_STACK, static_cast<rlim_t>(launch.limits.megabytes) << 20);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // They arrived in ascending order, each at or above its target, so none is overwritten early.
    for (int target = 0; target < program_descriptors; ++target) {
        posix_spawn_file_actions_adddup2(&actions, descriptors.at(target).number(), target);
    }
    posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK);

    std::vector<char*> arguments;
    for (std::string& word : launch.command) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const int error =
        posix_spawn(&program, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

double seconds_on_the_clock() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(now).count();
}

/// One run. As in a shell's pipeline, it lasts until the program has ended and nothing holds its
/// standard output any more.
class Vigil {
public:
    Vigil(pid_t program, const Limits& limits) : program_(program), limits_(limits) {}

    Ending keep(const Descriptor& channel, const Descriptor& deaths, const Descriptor& output) {
        std::array<pollfd, 3> watched{
            {{channel.number(), POLLIN}, {deaths.number(), POLLIN}, {output.number(), 0}}};
        auto& [judge_spoke, child_died, output_closed] = watched;
        std::optional<Cause> cut_short;
        while (!cut_short && (!has_ended_ || output_closed.fd >= 0)) {
            poll(watched.data(), watched.size(), milliseconds_between_looks);
            if (child_died.revents != 0) reap(deaths);
            if (output_closed.revents != 0) output_closed.fd = -1;
            cut_short = judge_spoke.revents != 0 ? Cause::stopped : broken_limit();
        }
        if (!has_ended_) kill(-program_, SIGKILL);
        end_descendants(ending_.usage);
        ending_.usage.megabytes = std::max(ending_.usage.megabytes, most_megabytes_seen_);
        if (!cut_short) cut_short = limit_broken_by(ending_.usage);
        // A crash that came first is not hidden by a child that lingers after it.
        if (cut_short && (ending_.is_clean() || cut_short != Cause::idle)) {
            ending_.cause = *cut_short;
        }
        return ending_;
    }

private:
    void reap(const Descriptor& deaths) {
        signalfd_siginfo notice{};
        checked(read(deaths.number(), &notice, sizeof notice), "cannot wait for a program");
        int status = 0;
        rusage used{};
        for (pid_t process = 0; (process = wait4(-1, &status, WNOHANG, &used)) > 0;) {
            ending_.usage.add(used);
            if (process != program_) continue;
            has_ended_ = true;
            ending_.cause = WIFEXITED(status) ? Cause::exited : Cause::signalled;
            ending_.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
        }
    }

    [[nodiscard]] std::optional<Cause> limit_broken_by(const Usage& usage) const {
        if (usage.megabytes > limits_.megabytes) return Cause::out_of_memory;
        if (usage.seconds > limits_.seconds) return Cause::out_of_time;
        return std::nullopt;
    }

    std::optional<Cause> broken_limit() {
        const double now = seconds_on_the_clock();
        if (now - last_look_ < milliseconds_between_looks / 1000.) return std::nullopt;
        last_look_ = now;

        Usage usage = usage_of_descendants();
        usage.seconds += ending_.usage.seconds;
        most_megabytes_seen_ = std::max(most_megabytes_seen_, usage.megabytes);
        if (std::exchange(seconds_seen_, usage.seconds) != usage.seconds) last_busy_ = now;
        if (now - last_busy_ > limits_.idle_seconds) return Cause::idle;
        // The backstop is for a program that dozes, and is generous to one on a busy machine.
        if (now - start_ > 5 * limits_.seconds + 2) return Cause::out_of_time;
        return limit_broken_by(usage);
    }

    pid_t program_;
    Limits limits_;
    Ending ending_;
    bool has_ended_ = false;
    double seconds_seen_ = 0;
    double most_megabytes_seen_ = 0;
    double start_ = seconds_on_the_clock();
    double last_look_ = start_;
    double last_busy_ = start_;
};

/// Returns a descriptor that is readable when a child has died.
Descriptor become_a_warden(const std::filesystem::path& temporary) {
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    set_soft_limit(RLIMIT_CORE, 0);
    set_soft_limit(RLIMIT_FSIZE, largest_file);
    setenv("TMPDIR", temporary.c_str(), 1);
    setenv("ONLINE_JUDGE", "1", 1);
    // Only the judge decides when a warden ends: `pkill proofread` must not orphan a program.
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    return Descriptor(checked(signalfd(-1, &signals, SFD_CLOEXEC), "cannot wait for a program"));
}

void serve_launches(const Descriptor& channel, const std::filesystem::path& run_folder) {
    const Descriptor deaths = become_a_warden(run_folder);
    for (Message message; !(message = receive_from(channel)).bytes.empty();) {
        if (message.bytes == stop_message) continue;
        Launch launch = launch_from(message.bytes);
        if (launch.folder.empty()) launch.folder = run_folder;
        std::error_code ignored;
        std::filesystem::create_directory(run_folder, ignored);

        pid_t program = 0;
        Ending ending{Cause::not_started, spawn(program, launch, message.descriptors)};
        const Descriptor output = std::move(message.descriptors.at(program_descriptors));
        message.descriptors.clear();
        if (ending.code == 0) ending = Vigil(program, launch.limits).keep(channel, deaths, output);

        send_to(channel, {reinterpret_cast<const char*>(&ending), sizeof ending});
        if (!std::filesystem::is_empty(run_folder, ignored)) {
            std::filesystem::remove_all(run_folder, ignored);
        }
    }
}

}  // namespace

std::string launch_message(const Launch& launch) {
    std::string message(reinterpret_cast<const char*>(&launch.limits), sizeof(Limits));
    for (const std::string& word : launch.command) message += word + '\0';
    return message + launch.folder.string() + '\0';
}

void serve(const Descriptor& channel, const std::filesystem::path& scratch) {
    int status = EXIT_SUCCESS;
    try {
        serve_launches(channel, scratch / "run");
    } catch (const std::exception&) {
        status = EXIT_FAILURE;  // Unwinding further would run the judge's code in this process.
    }
    Usage unwanted;
    end_descendants(unwanted);
    std::error_code ignored;
    std::filesystem::remove_all(scratch, ignored);
    _exit(status);
}

}  // namespace proofread::judge
