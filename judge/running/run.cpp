#include "judge/running/run.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <stdexcept>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "judge/running/warden.hpp"

namespace proofread::judge {
namespace {

/// To wake us for each line costs a program more than to write it. So while it has replies in hand
/// we sleep, for less time than the fastest would take to use them up.
void let_it_catch_up(const Feed& feed) {
    constexpr std::chrono::nanoseconds for_a_byte{100};
    constexpr std::size_t most_bytes = 8 << 10;
    std::this_thread::sleep_for(for_a_byte * std::min(feed.lead, most_bytes));
}

void send_some(Descriptor& pipe, Feed& feed) {
    if (pipe.is_open() && !feed.unsent.empty()) {
        const auto sent = write(pipe.number(), feed.unsent.data(), feed.unsent.size());
        if (sent >= 0) feed.unsent.erase(0, sent);
        if (sent < 0 && errno == EPIPE) pipe.close();
    }
    if (feed.unsent.empty() && feed.is_complete) pipe.close();
    let_it_catch_up(feed);
}

/// One of the pipes on which a program writes.
struct Outlet {
    std::function<bool(std::string_view)> listener;
    std::size_t most_bytes = SIZE_MAX;
    std::size_t bytes = 0;
    Pipe pipe = make_pipe();

    [[nodiscard]] bool is_flooded() const { return bytes > most_bytes; }

    /// Returns false if the listener has heard enough, or too much. The pipe is then read no
    /// further.
    bool pass_on() {
        std::array<char, 1 << 16> buffer;
        const auto length = read(pipe.reading.number(), buffer.data(), buffer.size());
        const bool wants_more = length <= 0 || (listener({buffer.data(), buffer.data() + length}) &&
                                                (bytes += length) <= most_bytes);
        if (length <= 0 || !wants_more) pipe.reading.close();
        return wants_more;
    }
};

Pipe input_for(const Wiring& wiring) {
    if (!wiring.feed) return {.reading = file_holding(wiring.input)};
    Pipe pipe = make_pipe();
    fcntl(pipe.writing.number(), F_SETFL, O_NONBLOCK);
    return pipe;
}

/// For descriptors 1, 2 and 3.
std::array<Outlet, 3> outlets_into(Run& ran, const Wiring& wiring) {
    const auto into = [](std::string& text) {
        return [&text](std::string_view bytes) {
            text += bytes;
            return true;
        };
    };
    const auto on_messages = [&ran](std::string_view bytes) {
        add_keeping_both_ends(ran.messages, bytes);
        return true;
    };
    return {{{wiring.listener ? wiring.listener : into(ran.output), wiring.most_output},
             {on_messages},
             {into(ran.result), wiring.most_result}}};
}

Ending receive_ending(const Warden& warden) {
    const std::string bytes = receive_from(warden.channel).bytes;
    Ending ending;
    if (bytes.size() != sizeof ending) throw std::runtime_error("a run was cut off from outside");
    std::memcpy(&ending, bytes.data(), sizeof ending);
    return ending;
}

std::string describe_signal(int signal) {
    switch (signal) {
        case SIGSEGV:
            return "crashed on memory that is not its own (SIGSEGV)";
        case SIGFPE:
            return "crashed, most likely on a division by zero (SIGFPE)";
        case SIGABRT:
        case SIGSYS:  // How it aborts where it may send no signal: see compile_filter().
            return "aborted (SIGABRT)";
        default:
            return fmt::format("was ended by signal {} ({})", signal, strsignal(signal));
    }
}

std::string describe(const Ending& ending, const Limits& limits) {
    switch (ending.cause) {
        case Ending::Cause::exited:
            return fmt::format("exited with status {}", ending.code);
        case Ending::Cause::signalled:
            return describe_signal(ending.code);
        case Ending::Cause::not_started:
            return "could not be started: " + std::generic_category().message(ending.code);
        case Ending::Cause::out_of_time:
            return fmt::format("did not finish within {:g} s", limits.seconds);
        case Ending::Cause::idle:
            return fmt::format("waited for {:g} s and did nothing", limits.idle_seconds);
        case Ending::Cause::out_of_memory:
            return fmt::format("used more than {} MB, its stack included", limits.megabytes);
        case Ending::Cause::too_many_tasks:
            return fmt::format("had more than {} processes and threads at once", most_tasks);
        case Ending::Cause::stopped:
            break;
    }
    return "was stopped";
}

}  // namespace

void add_keeping_both_ends(std::string& text, std::string_view more) {
    constexpr std::size_t kept_at_each_end = 16'384;
    text += more;
    if (text.size() > 2 * kept_at_each_end) {
        text.replace(kept_at_each_end, text.size() - 2 * kept_at_each_end, "\n");
    }
}

Run run(Pool& pool, const Launch& launch, const Wiring& wiring) {
    const Pool::Lease lease(pool, wiring.is_alone);
    const Warden& warden = lease.warden();
    Run result;
    auto outlets = outlets_into(result, wiring);
    Pipe input = input_for(wiring);

    std::vector<int> enclosed{input.reading.number()};
    for (const Outlet& outlet : outlets) enclosed.push_back(outlet.pipe.writing.number());
    enclosed.push_back(outlets[0].pipe.reading.number());
    send_to(warden.channel, launch_message(launch), enclosed);
    if (wiring.feed) input.reading.close();
    for (Outlet& outlet : outlets) outlet.pipe.writing.close();

    // Once the warden has answered nothing can write any more, so what is left never blocks.
    for (bool has_ended = false;;) {
        if (wiring.feed) send_some(input.writing, *wiring.feed);
        const bool has_unsent = wiring.feed && !wiring.feed->unsent.empty() && !has_ended;
        std::array<pollfd, 5> watched{{{outlets[0].pipe.reading.number(), POLLIN},
                                       {outlets[1].pipe.reading.number(), POLLIN},
                                       {outlets[2].pipe.reading.number(), POLLIN},
                                       {has_unsent ? input.writing.number() : -1, POLLOUT},
                                       {has_ended ? -1 : warden.channel.number(), POLLIN}}};
        if (poll(watched.data(), watched.size(), has_ended ? 0 : -1) == 0) break;
        for (std::size_t index = 0; index < outlets.size(); ++index) {
            if (watched[index].revents == 0 || outlets[index].pass_on()) continue;
            send_to(warden.channel, stop_message);
        }
        if (watched.back().revents != 0) {
            result.ending = receive_ending(warden);
            result.in_words = describe(result.ending, launch.limits);
            result.has_read = lseek(input.reading.number(), 0, SEEK_CUR) != 0;
            has_ended = true;
        }
    }
    const auto* const flooded = std::ranges::find_if(outlets, &Outlet::is_flooded);
    if (flooded != outlets.end()) result.passed_limit = flooded->most_bytes;
    return result;
}

}  // namespace proofread::judge
