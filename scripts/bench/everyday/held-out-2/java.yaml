- id: java-61
  language: java
  group: logic
  message: "Let reception move an appointment"
  summary: "The clash check counts the appointment being moved, so a move that overlaps its own old time is refused."
  files:
    src/main/java/clinic/booking/Rescheduler.java: |2
      +package clinic.booking;
      +
      +import java.time.Duration;
      +import java.time.Instant;
      +
      +class Rescheduler {
      +    private final Diaries diaries;
      +
      +    Rescheduler(Diaries diaries) {
      +        this.diaries = diaries;
      +    }
      +
      +    void move(long doctorId, long appointmentId, Instant start) {
      +        diaries.update(doctorId, diary -> {
      +            Appointment appointment = diary.require(appointmentId);
      +            Instant end = start.plus(Duration.between(appointment.start(), appointment.end()));
      +            boolean taken = diary.activeAppointments().stream()
      =                    .filter(other -> other.id() != appointmentId)
      +                    .anyMatch(other -> other.start().isBefore(end) && start.isBefore(other.end()));
      +            if (taken) {
      +                throw new SlotTakenException(doctorId, start);
      +            }
      +            diary.replace(appointment.withTimes(start, end));
      +        });
      +    }
      +}

- id: java-62
  language: java
  group: removal
  message: "Match ledger entries booked a few days from the bank date"
  summary: "A matched ledger entry stays among the candidates, so two equal bank lines are both reconciled against the same entry."
  files:
    src/main/java/recon/match/Matcher.java: |2
       package recon.match;
       
      +import java.time.temporal.ChronoUnit;
       import java.util.ArrayList;
      +import java.util.Comparator;
       import java.util.List;
       
       public final class Matcher {
      +    private static final int MAX_DAYS_APART = 3;
      +
           public Result match(List<BankLine> lines, List<LedgerEntry> ledger) {
               List<LedgerEntry> open = new ArrayList<>(ledger);
               Result result = new Result();
               for (BankLine line : lines) {
                   LedgerEntry entry = open.stream()
                           .filter(e -> e.cents() == line.cents())
      -                    .filter(e -> e.date().equals(line.date()))
      -                    .findFirst()
      +                    .filter(e -> daysApart(e, line) <= MAX_DAYS_APART)
      +                    .min(Comparator.comparingLong(e -> daysApart(e, line)))
                           .orElse(null);
                   if (entry == null) {
                       result.addUnmatched(line);
                   } else {
      <                open.remove(entry);
      -                result.addPair(line, entry);
      +                result.addPair(line, entry, daysApart(entry, line));
                   }
               }
               return result;
           }
      +
      +    private static long daysApart(LedgerEntry entry, BankLine line) {
      +        return Math.abs(ChronoUnit.DAYS.between(entry.date(), line.date()));
      +    }
       }

- id: java-63
  language: java
  group: reliability
  message: "Poll flags with conditional requests"
  summary: "The ETag is remembered before the body is parsed and stored, so after one failure the server answers 304 and that update is never applied."
  files:
    src/main/java/flags/sync/Poller.java: |2
       package flags.sync;
       
       import java.io.IOException;
       
       final class Poller {
           private final Transport transport;
           private final FlagStore store;
      +    private String etag;
       
           Poller(Transport transport, FlagStore store) {
               this.transport = transport;
               this.store = store;
           }
       
           synchronized void poll() throws IOException {
               Request request = Request.get("/v1/flags");
      +        if (etag != null) {
      +            request = request.withHeader("If-None-Match", etag);
      +        }
               Response response = transport.send(request);
      +        if (response.status() == 304) {
      +            return;
      +        }
               if (response.status() != 200) {
                   throw new IOException("flag poll returned " + response.status());
               }
      !        etag = response.header("ETag").orElse(null);
               store.replaceAll(FlagParser.parse(response.body()));
      =        etag = response.header("ETag").orElse(null);
           }
       }

- id: java-64
  language: java
  group: security
  message: "Let patients download their visit letters"
  summary: "Ownership is checked on the visit but the letter is fetched by its id alone, so a patient can read anyone's letter through a visit of their own."
  files:
    src/main/java/clinic/portal/LetterController.java: |2
      +package clinic.portal;
      +
      +import org.springframework.http.HttpStatus;
      +import org.springframework.security.core.annotation.AuthenticationPrincipal;
      +import org.springframework.web.bind.annotation.GetMapping;
      +import org.springframework.web.bind.annotation.PathVariable;
      +import org.springframework.web.bind.annotation.RestController;
      +import org.springframework.web.server.ResponseStatusException;
      +
      +@RestController
      +class LetterController {
      +    private final VisitRepository visits;
      +    private final LetterRepository letters;
      +
      +    LetterController(VisitRepository visits, LetterRepository letters) {
      +        this.visits = visits;
      +        this.letters = letters;
      +    }
      +
      +    @GetMapping(path = "/portal/visits/{visitId}/letters/{letterId}", produces = "application/pdf")
      +    byte[] download(@AuthenticationPrincipal PortalUser user,
      +                    @PathVariable long visitId, @PathVariable long letterId) {
      +        if (!visits.existsByIdAndPatientId(visitId, user.patientId())) {
      +            throw new ResponseStatusException(HttpStatus.NOT_FOUND);
      +        }
      !        return letters.findById(letterId)
      =        return letters.findByIdAndVisitId(letterId, visitId)
      +                .map(Letter::getPdf)
      +                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
      +    }
      +}

- id: java-65
  language: java
  group: reliability
  message: "Import zipped statement bundles"
  summary: "Closing the reader of the first CSV closes the shared zip stream, so moving to the next entry throws."
  files:
    src/main/java/recon/input/BundleReader.java: |2
      +package recon.input;
      +
      +import static java.nio.charset.StandardCharsets.UTF_8;
      +
      +import java.io.IOException;
      +import java.io.InputStreamReader;
      +import java.io.Reader;
      +import java.nio.file.Files;
      +import java.nio.file.Path;
      +import java.util.ArrayList;
      +import java.util.List;
      +import java.util.zip.ZipEntry;
      !import java.util.zip.ZipInputStream;
      =import java.util.zip.ZipFile;
      +
      +final class BundleReader {
      +    List<Statement> read(Path bundle, StatementParser parser) throws IOException {
      +        if (!Files.isRegularFile(bundle)) {
      +            throw new IOException("not a file: " + bundle);
      +        }
      +        List<Statement> statements = new ArrayList<>();
      !        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(bundle))) {
      !            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      =        try (ZipFile zip = new ZipFile(bundle.toFile())) {
      =            for (ZipEntry entry : zip.stream().toList()) {
      +                if (entry.isDirectory() || !entry.getName().endsWith(".csv")) {
      +                    continue;
      +                }
      !                try (Reader reader = new InputStreamReader(zip, UTF_8)) {
      =                try (Reader reader = new InputStreamReader(zip.getInputStream(entry), UTF_8)) {
      +                    statements.add(parser.parse(entry.getName(), reader));
      +                }
      +            }
      +        }
      +        return statements;
      +    }
      +}

- id: java-66
  language: java
  group: logic
  message: "Add an offline option to the client"
  summary: "Changing the poll interval builds a copy with offline reset to false, so an offline client goes back on the network."
  files:
    src/main/java/flags/ClientOptions.java: |2
       package flags;
       
       import java.net.URI;
       import java.time.Duration;
       
      -public record ClientOptions(URI endpoint, Duration pollInterval) {
      +public record ClientOptions(URI endpoint, Duration pollInterval, boolean offline) {
      +    public ClientOptions(URI endpoint, Duration pollInterval) {
      +        this(endpoint, pollInterval, false);
      +    }
      +
           public static ClientOptions of(URI endpoint) {
               return new ClientOptions(endpoint, Duration.ofSeconds(30));
           }
       
           public ClientOptions withEndpoint(URI value) {
      -        return new ClientOptions(value, pollInterval);
      +        return new ClientOptions(value, pollInterval, offline);
           }
       
           public ClientOptions withPollInterval(Duration value) {
      >        return new ClientOptions(endpoint, value);
      =        return new ClientOptions(endpoint, value, offline);
           }
      +
      +    public ClientOptions withOffline(boolean value) {
      +        return new ClientOptions(endpoint, pollInterval, value);
      +    }
       }

- id: java-67
  language: java
  group: slip
  message: "Charge a fee for late cancellations"
  summary: "The duration runs from the appointment to now, so it is negative for every future appointment and all cancellations are charged."
  files:
    src/main/java/clinic/billing/CancellationPolicy.java: |2
      +package clinic.billing;
      +
      +import clinic.booking.Appointment;
      +import java.time.Clock;
      +import java.time.Duration;
      +
      +public class CancellationPolicy {
      +    private static final Duration FREE_NOTICE = Duration.ofHours(24);
      +    private static final long MAX_FEE_CENTS = 5_000;
      +
      +    private final Clock clock;
      +
      +    public CancellationPolicy(Clock clock) {
      +        this.clock = clock;
      +    }
      +
      +    public long feeCents(Appointment appointment, boolean cancelledByClinic) {
      +        if (cancelledByClinic) {
      +            return 0;
      +        }
      !        Duration notice = Duration.between(appointment.start(), clock.instant());
      =        Duration notice = Duration.between(clock.instant(), appointment.start());
      +        if (notice.compareTo(FREE_NOTICE) >= 0) {
      +            return 0;
      +        }
      +        return Math.min(appointment.priceCents() / 2, MAX_FEE_CENTS);
      +    }
      +}

- id: java-68
  language: java
  group: logic
  message: "Add a dry run to the import command"
  summary: "A dry run still moves each statement out of the inbox, so the real run never imports it."
  files:
    src/main/java/recon/cli/ImportCommand.java: |2
       package recon.cli;
       
       import java.io.IOException;
       import java.io.PrintStream;
       import java.nio.file.Path;
       
       final class ImportCommand {
           void run(Options options, Inbox inbox, Ledger ledger, PrintStream out) throws IOException {
      +        boolean dryRun = options.has("--dry-run");
               for (Path file : inbox.pending()) {
                   Statement statement = Statement.read(file);
      -            ledger.append(statement);
      -            inbox.moveToProcessed(file);
      -            out.printf("imported %s%n", file.getFileName());
      +            if (!dryRun) {
      +                ledger.append(statement);
      =                inbox.moveToProcessed(file);
      +            }
      !            inbox.moveToProcessed(file);
      +            out.printf("%s %s (%d lines)%n", dryRun ? "would import" : "imported",
      +                    file.getFileName(), statement.lines().size());
               }
           }
       }

- id: java-69
  language: java
  group: logic
  message: "Support weighted variants"
  summary: "Each weight is compared with the bucket on its own instead of cumulatively, so later variants get too little traffic and many users reach the exception."
  files:
    src/main/java/flags/eval/Split.java: |2
      +package flags.eval;
      +
      +import java.nio.charset.StandardCharsets;
      +import java.util.List;
      +import java.util.zip.CRC32;
      +
      +public record Split(String salt, List<Variant> variants) {
      +    public record Variant(String name, int percent) {}
      +
      +    public Split {
      +        variants = List.copyOf(variants);
      +        if (variants.stream().anyMatch(v -> v.percent() < 0)
      +                || variants.stream().mapToLong(Variant::percent).sum() != 100) {
      +            throw new IllegalArgumentException("percentages must be non-negative and total 100");
      +        }
      +    }
      +
      +    public String variantFor(String userKey) {
      +        CRC32 crc = new CRC32();
      +        crc.update((salt + ":" + userKey).getBytes(StandardCharsets.UTF_8));
      +        long bucket = crc.getValue() % 100;
      +        for (Variant variant : variants) {
      +            if (bucket < variant.percent()) {
      +                return variant.name();
      +            }
      =            bucket -= variant.percent();
      +        }
      +        throw new IllegalStateException("no variant for bucket " + bucket);
      +    }
      +}

- id: java-70
  language: java
  group: cross-file
  message: "Number patient search pages from one and sort by surname"
  summary: "The screen now defaults to page 1 but passes it to a zero-based query, so the first page of results can never be seen."
  files:
    src/main/java/clinic/patients/PatientSearch.java: |2
       package clinic.patients;
       
       import org.springframework.data.domain.Page;
       import org.springframework.data.domain.PageRequest;
       import org.springframework.data.domain.Sort;
       
       record PatientSearch(PatientRepository patients) {
           Page<Patient> bySurname(String prefix, int pageIndex) {
      -        return patients.findBySurnameStartingWith(prefix, PageRequest.of(pageIndex, 20, Sort.by("id")));
      +        Sort order = Sort.by("surname", "id");
      +        return patients.findBySurnameStartingWith(prefix, PageRequest.of(pageIndex, 20, order));
           }
       }
    src/main/java/clinic/patients/SearchScreen.java: |2
       package clinic.patients;
       
       import org.springframework.data.domain.Page;
       
       record SearchScreen(PatientSearch search) {
           SearchView show(String prefix, Integer requestedPage) {
      -        int page = requestedPage == null ? 0 : Math.max(0, requestedPage);
      -        Page<Patient> found = search.bySurname(prefix, page);
      +        int page = requestedPage == null ? 1 : Math.max(1, requestedPage);
      !        Page<Patient> found = search.bySurname(prefix, page);
      =        Page<Patient> found = search.bySurname(prefix, page - 1);
               return new SearchView(found.getContent(), page, found.getTotalPages());
           }
       }

- id: java-71
  language: java
  group: slip
  message: "Format amounts for the difference report"
  summary: "Amounts between -0.99 and -0.01 lose their minus sign because the whole part is zero."
  files:
    src/main/java/recon/report/DifferenceReport.java: |2
      +package recon.report;
      +
      +import java.io.PrintStream;
      +import java.util.List;
      +import java.util.Locale;
      +
      +final class DifferenceReport {
      +    void print(List<AccountTotals> accounts, PrintStream out) {
      +        out.printf("%-24s %14s %14s %14s%n", "Account", "Bank", "Ledger", "Difference");
      +        for (AccountTotals account : accounts) {
      +            long difference = account.bankCents() - account.ledgerCents();
      +            if (difference != 0) {
      +                out.printf("%-24s %14s %14s %14s%n", account.name(), amount(account.bankCents()),
      +                        amount(account.ledgerCents()), amount(difference));
      +            }
      +        }
      +    }
      +
      +    private static String amount(long cents) {
      !        return String.format(Locale.ROOT, "%,d.%02d", cents / 100, Math.abs(cents % 100));
      =        return String.format(Locale.ROOT, "%s%,d.%02d", cents < 0 ? "-" : "",
      =                Math.abs(cents / 100), Math.abs(cents % 100));
      +    }
      +}

- id: java-72
  language: java
  group: reliability
  message: "Send exposure events off the caller's thread"
  summary: "The background task is given the live buffer, which is cleared straight away, so events are lost or sent while being modified."
  files:
    src/main/java/flags/events/EventBuffer.java: |2
       package flags.events;
       
       import java.util.ArrayList;
       import java.util.List;
      +import java.util.concurrent.Executor;
       
       final class EventBuffer {
           private final List<Exposure> pending = new ArrayList<>();
           private final RetryingSender sender;
      +    private final Executor executor;
       
      -    EventBuffer(RetryingSender sender) {
      +    EventBuffer(RetryingSender sender, Executor executor) {
               this.sender = sender;
      +        this.executor = executor;
           }
       
           synchronized void add(Exposure exposure) {
               pending.add(exposure);
               if (pending.size() >= 200) {
                   flush();
               }
           }
       
           synchronized void flush() {
               if (pending.isEmpty()) {
                   return;
               }
      -        sender.send(pending);
      !        executor.execute(() -> sender.send(pending));
      =        List<Exposure> batch = List.copyOf(pending);
      =        executor.execute(() -> sender.send(batch));
               pending.clear();
           }
       }

- id: java-73
  language: java
  group: logic
  message: "List bookable slots for a session"
  summary: "Only the start of a slot is compared with the session end, so the last slot offered can run past it."
  files:
    src/main/java/clinic/booking/SlotFinder.java: |2
      +package clinic.booking;
      +
      +import java.time.Duration;
      +import java.time.Instant;
      +import java.util.ArrayList;
      +import java.util.List;
      +
      +final class SlotFinder {
      +    private static final Duration STEP = Duration.ofMinutes(10);
      +
      +    List<Instant> freeStarts(Session session, Duration length, List<Appointment> booked) {
      +        List<Instant> starts = new ArrayList<>();
      +        Instant start = session.opens();
      !        while (start.isBefore(session.closes())) {
      =        while (!start.plus(length).isAfter(session.closes())) {
      +            if (isFree(start, start.plus(length), booked)) {
      +                starts.add(start);
      +            }
      +            start = start.plus(STEP);
      +        }
      +        return starts;
      +    }
      +
      +    private static boolean isFree(Instant start, Instant end, List<Appointment> booked) {
      +        return booked.stream().noneMatch(a -> a.start().isBefore(end) && start.isBefore(a.end()));
      +    }
      +}

- id: java-74
  language: java
  group: logic
  message: "Cache exchange rates during a run"
  summary: "The cache is keyed by currency only, so every line is converted at the rate of the first date seen."
  files:
    src/main/java/recon/fx/Converter.java: |2
       package recon.fx;
       
       import java.math.BigDecimal;
       import java.math.RoundingMode;
       import java.time.LocalDate;
       import java.util.Currency;
      +import java.util.HashMap;
      +import java.util.Map;
       
       public final class Converter {
           private final RateSource source;
      +    private final Map<String, BigDecimal> rates = new HashMap<>();
       
           public Converter(RateSource source) {
               this.source = source;
           }
       
           public BigDecimal toEuro(BigDecimal amount, Currency currency, LocalDate bookedOn) {
      -        BigDecimal rate = source.eurosPerUnit(currency, bookedOn);
      !        String key = currency.getCurrencyCode();
      =        String key = currency.getCurrencyCode() + "@" + bookedOn;
      +        BigDecimal rate = rates.computeIfAbsent(key, k -> source.eurosPerUnit(currency, bookedOn));
               return amount.multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
           }
       }
