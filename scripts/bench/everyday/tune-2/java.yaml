- id: java-31
  language: java
  group: slip
  message: "Add a currency to price lists"
  summary: "The constructor assigns the parameter to itself, leaving the field null."
  files:
    src/main/java/com/example/pricing/PriceList.java: |2
       package com.example.pricing;
       
      +import java.util.Currency;
      +
       public class PriceList {
           private String name;
      +    private Currency currency;
       
      -    public PriceList(String name) {
      +    public PriceList(String name, Currency currency) {
               this.name = name;
      !        currency = currency;
      =        this.currency = currency;
           }
       
           public String getName() {
               return name;
           }
      +
      +    public Currency getCurrency() {
      +        return currency;
      +    }
       }

- id: java-32
  language: java
  group: slip
  message: "Flag jobs that run too long"
  summary: "The arguments of Duration.between are swapped, so the elapsed time is negative and no job is flagged."
  files:
    src/main/java/com/example/jobs/JobWatchdog.java: |2
      +package com.example.jobs;
      +
      +import java.time.Clock;
      +import java.time.Duration;
      +import java.time.Instant;
      +
      +public class JobWatchdog {
      +    private static final Duration MAX_RUNTIME = Duration.ofMinutes(30);
      +
      +    private final Clock clock;
      +
      +    public JobWatchdog(Clock clock) {
      +        this.clock = clock;
      +    }
      +
      +    public boolean isOverdue(Instant startedAt) {
      +        Instant now = clock.instant();
      !        Duration elapsed = Duration.between(now, startedAt);
      =        Duration elapsed = Duration.between(startedAt, now);
      +        return elapsed.compareTo(MAX_RUNTIME) > 0;
      +    }
      +}

- id: java-33
  language: java
  group: slip
  message: "Reject duplicate project keys"
  summary: "The check is negated, so new keys are refused and duplicates accepted."
  files:
    src/main/java/com/example/projects/ProjectService.java: |2
       package com.example.projects;
       
       import org.springframework.stereotype.Service;
       import org.springframework.transaction.annotation.Transactional;
       
       @Service
       public class ProjectService {
           private final ProjectRepository projects;
       
           public ProjectService(ProjectRepository projects) {
               this.projects = projects;
           }
       
           @Transactional
           public Project create(String key, String title) {
      !        if (!projects.existsByKey(key)) {
      =        if (projects.existsByKey(key)) {
      +            throw new DuplicateProjectException(key);
      +        }
               return projects.save(new Project(key, title));
           }
       }

- id: java-34
  language: java
  group: slip
  message: "Name daily exports by date"
  summary: "The pattern uses mm (minutes) where the month is meant."
  files:
    src/main/java/com/example/export/ExportPaths.java: |2
      +package com.example.export;
      +
      +import java.nio.file.Path;
      +import java.time.Instant;
      +import java.time.ZoneOffset;
      +import java.time.format.DateTimeFormatter;
      +
      +public final class ExportPaths {
      +    private static final DateTimeFormatter DAY =
      !            DateTimeFormatter.ofPattern("yyyy-mm-dd").withZone(ZoneOffset.UTC);
      =            DateTimeFormatter.ofPattern("yyyy-MM-dd").withZone(ZoneOffset.UTC);
      +
      +    private ExportPaths() {}
      +
      +    public static Path dailyOrders(Path root, Instant at) {
      +        return root.resolve("orders-" + DAY.format(at) + ".csv");
      +    }
      +}

- id: java-35
  language: java
  group: slip
  message: "Map row cells to their headers"
  summary: "The loop runs one past the last header and throws."
  files:
    src/main/java/com/example/importer/RowMapper.java: |2
      +package com.example.importer;
      +
      +import java.util.LinkedHashMap;
      +import java.util.List;
      +import java.util.Map;
      +
      +public final class RowMapper {
      +    private RowMapper() {}
      +
      +    public static Map<String, String> toRecord(List<String> headers, List<String> cells) {
      +        if (cells.size() != headers.size()) {
      +            throw new IllegalArgumentException("Expected " + headers.size() + " cells, got " + cells.size());
      +        }
      +        Map<String, String> values = new LinkedHashMap<>();
      !        for (int i = 0; i <= headers.size(); i++) {
      =        for (int i = 0; i < headers.size(); i++) {
      +            values.put(headers.get(i), cells.get(i));
      +        }
      +        return values;
      +    }
      +}

- id: java-36
  language: java
  group: logic
  message: "Handle paused subscriptions"
  summary: "The new case falls through, so pausing a subscription also cancels it."
  files:
    src/main/java/com/example/billing/SubscriptionListener.java: |2
       package com.example.billing;
       
       public class SubscriptionListener {
           private final SubscriptionService subscriptions;
       
           public SubscriptionListener(SubscriptionService subscriptions) {
               this.subscriptions = subscriptions;
           }
       
           public void onEvent(SubscriptionEvent event) {
               switch (event.type()) {
                   case ACTIVATED:
                       subscriptions.activate(event.subscriptionId());
                       break;
      +            case PAUSED:
      +                subscriptions.pause(event.subscriptionId());
      =                break;
                   case CANCELLED:
                       subscriptions.cancel(event.subscriptionId());
                       break;
                   default:
                       throw new IllegalArgumentException("Unsupported event: " + event.type());
               }
           }
       }

- id: java-37
  language: java
  group: logic
  message: "Include shipping in the order total"
  summary: "The result of BigDecimal.add is discarded, so shipping is never charged."
  files:
    src/main/java/com/example/orders/OrderTotals.java: |2
       package com.example.orders;
       
       import java.math.BigDecimal;
       import java.math.RoundingMode;
       
       public class OrderTotals {
           public BigDecimal total(Order order) {
               BigDecimal total = order.lines().stream()
                       .map(OrderLine::amount)
                       .reduce(BigDecimal.ZERO, BigDecimal::add);
      +        if (order.requiresShipping()) {
      !            total.add(order.shippingFee());
      =            total = total.add(order.shippingFee());
      +        }
               return total.setScale(2, RoundingMode.HALF_UP);
           }
       }

- id: java-38
  language: java
  group: logic
  message: "Add a retry helper for storage calls"
  summary: "The loop does not stop after a success, so the action is repeated on every attempt."
  files:
    src/main/java/com/example/storage/Retries.java: |2
      +package com.example.storage;
      +
      +import java.io.IOException;
      +
      +public final class Retries {
      +    private static final int MAX_ATTEMPTS = 3;
      +
      +    public interface Action {
      +        void run() throws IOException;
      +    }
      +
      +    private Retries() {}
      +
      +    public static void run(Action action) throws IOException, InterruptedException {
      +        for (int attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
      +            try {
      +                action.run();
      =                return;
      +            } catch (IOException e) {
      +                if (attempt == MAX_ATTEMPTS) {
      +                    throw e;
      +                }
      +                Thread.sleep(200L * attempt);
      +            }
      +        }
      +    }
      +}

- id: java-39
  language: java
  group: logic
  message: "Index documents in batches"
  summary: "The batch is not cleared after it is sent, so earlier documents are sent again and again."
  files:
    src/main/java/com/example/search/Reindexer.java: |2
       package com.example.search;
       
      +import java.util.ArrayList;
       import java.util.List;
       
       public class Reindexer {
      +    private static final int BATCH_SIZE = 200;
      +
           private final SearchClient client;
       
           public Reindexer(SearchClient client) {
               this.client = client;
           }
       
           public void reindex(Iterable<Document> documents) {
      +        List<Document> batch = new ArrayList<>();
               for (Document document : documents) {
      -            client.index(List.of(document));
      +            batch.add(document);
      +            if (batch.size() >= BATCH_SIZE) {
      +                client.index(List.copyOf(batch));
      =                batch.clear();
      +            }
               }
      +        if (!batch.isEmpty()) {
      +            client.index(List.copyOf(batch));
      +        }
           }
       }

- id: java-40
  language: java
  group: logic
  message: "Check stock for a whole cart"
  summary: "The success return is inside the loop, so only the first item is checked."
  files:
    src/main/java/com/example/cart/StockChecker.java: |2
      +package com.example.cart;
      +
      +import java.util.Map;
      +
      +public class StockChecker {
      +    private final Inventory inventory;
      +
      +    public StockChecker(Inventory inventory) {
      +        this.inventory = inventory;
      +    }
      +
      +    public boolean allInStock(Map<String, Integer> quantitiesBySku) {
      +        for (Map.Entry<String, Integer> item : quantitiesBySku.entrySet()) {
      +            if (inventory.available(item.getKey()) < item.getValue()) {
      +                return false;
      +            }
      !            return true;
      +        }
      +        return true;
      +    }
      +}

- id: java-41
  language: java
  group: reliability
  message: "Filter tickets by queue"
  summary: "Strings are compared with ==, so equal queue names do not match."
  files:
    src/main/java/com/example/support/TicketBoard.java: |2
       package com.example.support;
       
       import java.util.List;
      +import java.util.Objects;
       
       public class TicketBoard {
           private final List<Ticket> tickets;
       
           public TicketBoard(List<Ticket> tickets) {
               this.tickets = List.copyOf(tickets);
           }
       
           public List<Ticket> open() {
               return tickets.stream().filter(Ticket::isOpen).toList();
           }
      +
      +    public List<Ticket> openInQueue(String queueName) {
      +        Objects.requireNonNull(queueName, "queueName");
      +        return open().stream()
      !                .filter(ticket -> queueName == ticket.getQueueName())
      =                .filter(ticket -> queueName.equals(ticket.getQueueName()))
      +                .toList();
      +    }
       }

- id: java-42
  language: java
  group: reliability
  message: "Release expired seat holds"
  summary: "The list is modified while it is iterated, which throws ConcurrentModificationException."
  files:
    src/main/java/com/example/booking/SeatHolds.java: |2
       package com.example.booking;
       
      +import java.time.Instant;
       import java.util.ArrayList;
       import java.util.List;
       
       public class SeatHolds {
           private final List<Hold> holds = new ArrayList<>();
       
           public synchronized void add(Hold hold) {
               holds.add(hold);
           }
      +
      +    public synchronized void releaseExpired(Instant now) {
      !        for (Hold hold : holds) {
      !            if (hold.expiresAt().isBefore(now)) {
      !                holds.remove(hold);
      !            }
      !        }
      =        holds.removeIf(hold -> hold.expiresAt().isBefore(now));
      +    }
       }

- id: java-43
  language: java
  group: reliability
  message: "Load the list of blocked words"
  summary: "The stream from Files.lines is never closed, leaking a file handle on each call."
  files:
    src/main/java/com/example/moderation/WordLists.java: |2
      +package com.example.moderation;
      +
      +import java.io.IOException;
      +import java.nio.file.Files;
      +import java.nio.file.Path;
      +import java.util.Set;
      +import java.util.stream.Collectors;
      +import java.util.stream.Stream;
      +
      +public final class WordLists {
      +    private WordLists() {}
      +
      +    public static Set<String> load(Path file) throws IOException {
      !        Stream<String> lines = Files.lines(file);
      !        return lines.map(String::strip)
      !                .filter(line -> !line.isEmpty())
      !                .collect(Collectors.toSet());
      =        try (Stream<String> lines = Files.lines(file)) {
      =            return lines.map(String::strip)
      =                    .filter(line -> !line.isEmpty())
      =                    .collect(Collectors.toSet());
      =        }
      +    }
      +}

- id: java-44
  language: java
  group: reliability
  message: "Count requests in flight"
  summary: "Request threads update a volatile int with ++ and --, which loses updates."
  files:
    src/main/java/com/example/web/InFlightFilter.java: |2
      +package com.example.web;
      +
      +import jakarta.servlet.Filter;
      +import jakarta.servlet.FilterChain;
      +import jakarta.servlet.ServletException;
      +import jakarta.servlet.ServletRequest;
      +import jakarta.servlet.ServletResponse;
      +import java.io.IOException;
      =import java.util.concurrent.atomic.AtomicInteger;
      +
      +public class InFlightFilter implements Filter {
      !    private volatile int active;
      =    private final AtomicInteger active = new AtomicInteger();
      +
      +    @Override
      +    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
      +            throws IOException, ServletException {
      !        active++;
      =        active.incrementAndGet();
      +        try {
      +            chain.doFilter(request, response);
      +        } finally {
      !            active--;
      =            active.decrementAndGet();
      +        }
      +    }
      +
      +    public int activeRequests() {
      !        return active;
      =        return active.get();
      +    }
      +}

- id: java-45
  language: java
  group: reliability
  message: "Count orders per region"
  summary: "The first lookup of a region returns null, which throws when it is unboxed."
  files:
    src/main/java/com/example/reports/RegionReport.java: |2
      +package com.example.reports;
      +
      +import java.util.HashMap;
      +import java.util.List;
      +import java.util.Map;
      +
      +public class RegionReport {
      +    public Map<String, Integer> countByRegion(List<Order> orders) {
      +        Map<String, Integer> counts = new HashMap<>();
      +        for (Order order : orders) {
      !            int current = counts.get(order.region());
      =            int current = counts.getOrDefault(order.region(), 0);
      +            counts.put(order.region(), current + 1);
      +        }
      +        return counts;
      +    }
      +}

- id: java-46
  language: java
  group: reliability
  message: "Save drafts to disk"
  summary: "A failed write is swallowed and the draft is marked as saved anyway."
  files:
    src/main/java/com/example/editor/DraftStore.java: |2
      +package com.example.editor;
      +
      +import java.io.IOException;
      =import java.io.UncheckedIOException;
      +import java.nio.file.Files;
      +import java.nio.file.Path;
      +import java.util.UUID;
      +
      +public class DraftStore {
      +    private final Path directory;
      +
      +    public DraftStore(Path directory) {
      +        this.directory = directory;
      +    }
      +
      +    public void save(UUID id, Draft draft) {
      +        Path target = directory.resolve(id + ".md");
      +        try {
      +            Files.writeString(target, draft.text());
      +        } catch (IOException e) {
      =            throw new UncheckedIOException("Could not save draft " + id, e);
      +        }
      +        draft.markSaved();
      +    }
      +}

- id: java-47
  language: java
  group: reliability
  message: "Report the cache hit ratio"
  summary: "Two longs are divided before the conversion to double, so the ratio is only ever 0 or 1."
  files:
    src/main/java/com/example/cache/CacheStats.java: |2
       package com.example.cache;
       
       public record CacheStats(long hits, long misses) {
           public long requests() {
               return hits + misses;
           }
      +
      +    public double hitRatio() {
      +        long requests = requests();
      +        if (requests == 0) {
      +            return 0.0;
      +        }
      !        return hits / requests;
      =        return (double) hits / requests;
      +    }
       }

- id: java-48
  language: java
  group: security
  message: "Look up customers by surname"
  summary: "The search text is concatenated into the SQL statement."
  files:
    src/main/java/com/example/customers/CustomerDao.java: |2
       package com.example.customers;
       
       import java.util.List;
       import org.springframework.jdbc.core.JdbcTemplate;
       
       public class CustomerDao {
           private final JdbcTemplate jdbc;
           private final CustomerRowMapper mapper = new CustomerRowMapper();
       
           public CustomerDao(JdbcTemplate jdbc) {
               this.jdbc = jdbc;
           }
       
           public List<Customer> newest(int limit) {
               return jdbc.query("SELECT id, surname FROM customers ORDER BY id DESC LIMIT ?", mapper, limit);
           }
      +
      +    public List<Customer> findBySurname(String surname) {
      !        return jdbc.query("SELECT id, surname FROM customers WHERE surname = '" + surname + "'", mapper);
      =        return jdbc.query("SELECT id, surname FROM customers WHERE surname = ?", mapper, surname);
      +    }
       }

- id: java-49
  language: java
  group: security
  message: "Add an endpoint for a single invoice"
  summary: "The invoice is loaded by id alone, so any signed-in user can read another user's invoice."
  files:
    src/main/java/com/example/invoices/InvoiceController.java: |2
       package com.example.invoices;
       
       import java.security.Principal;
       import java.util.List;
      +import org.springframework.http.ResponseEntity;
       import org.springframework.web.bind.annotation.GetMapping;
      +import org.springframework.web.bind.annotation.PathVariable;
       import org.springframework.web.bind.annotation.RestController;
       
       @RestController
       public class InvoiceController {
           private final InvoiceRepository invoices;
       
           public InvoiceController(InvoiceRepository invoices) {
               this.invoices = invoices;
           }
       
           @GetMapping("/me/invoices")
           public List<InvoiceView> list(Principal principal) {
               return invoices.findByOwner(principal.getName()).stream().map(InvoiceView::from).toList();
           }
      +
      +    @GetMapping("/me/invoices/{id}")
      +    public ResponseEntity<InvoiceView> get(@PathVariable("id") long id, Principal principal) {
      !        var invoice = invoices.findById(id);
      =        var invoice = invoices.findByIdAndOwner(id, principal.getName());
      +        return ResponseEntity.of(invoice.map(InvoiceView::from));
      +    }
       }

- id: java-50
  language: java
  group: security
  message: "Parse uploaded supplier feeds"
  summary: "Uploaded XML is parsed with DTDs and external entities enabled."
  files:
    src/main/java/com/example/feeds/FeedParser.java: |2
      +package com.example.feeds;
      +
      +import java.io.IOException;
      +import java.io.InputStream;
      +import javax.xml.parsers.DocumentBuilderFactory;
      +import javax.xml.parsers.ParserConfigurationException;
      +import org.springframework.web.multipart.MultipartFile;
      +import org.w3c.dom.Document;
      +import org.xml.sax.SAXException;
      +
      +public class FeedParser {
      +    public Document parse(MultipartFile upload) throws IOException, SAXException, ParserConfigurationException {
      +        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
      +        factory.setNamespaceAware(true);
      =        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      +        try (InputStream in = upload.getInputStream()) {
      +            return factory.newDocumentBuilder().parse(in);
      +        }
      +    }
      +}

- id: java-51
  language: java
  group: security
  message: "Log failed mail server logins"
  summary: "The password is written to the log."
  files:
    src/main/java/com/example/mail/MailConnector.java: |2
       package com.example.mail;
       
      +import jakarta.mail.AuthenticationFailedException;
       import jakarta.mail.MessagingException;
       import jakarta.mail.Transport;
      +import lombok.extern.slf4j.Slf4j;
       
      +@Slf4j
       public class MailConnector {
           public void connect(Transport transport, MailSettings settings) throws MessagingException {
      -        transport.connect(settings.host(), settings.username(), settings.password());
      +        try {
      +            transport.connect(settings.host(), settings.username(), settings.password());
      +        } catch (AuthenticationFailedException e) {
      !            log.warn("Login to {} failed for {}/{}", settings.host(), settings.username(), settings.password());
      =            log.warn("Login to {} failed for {}", settings.host(), settings.username());
      +            throw e;
      +        }
           }
       }

- id: java-52
  language: java
  group: removal
  message: "Remove the timing annotation from transfers"
  summary: "The transaction annotation goes too, so a failed credit leaves the debit in place."
  files:
    src/main/java/com/example/ledger/TransferService.java: |2
       package com.example.ledger;
       
      -import io.micrometer.core.annotation.Timed;
       import java.math.BigDecimal;
       import org.springframework.stereotype.Service;
      <import org.springframework.transaction.annotation.Transactional;
       
       @Service
       public class TransferService {
           private final AccountRepository accounts;
       
           public TransferService(AccountRepository accounts) {
               this.accounts = accounts;
           }
       
      -    @Timed("ledger.transfer")
      <    @Transactional
           public void transfer(long fromId, long toId, BigDecimal amount) {
               accounts.debit(fromId, amount);
               accounts.credit(toId, amount);
           }
       }

- id: java-53
  language: java
  group: removal
  message: "Stop echoing the tenant header"
  summary: "The thread-local tenant is no longer cleared, so it leaks into later requests on the same thread."
  files:
    src/main/java/com/example/tenancy/TenantFilter.java: |2
       package com.example.tenancy;
       
       import jakarta.servlet.FilterChain;
       import jakarta.servlet.ServletException;
       import jakarta.servlet.http.HttpServletRequest;
       import jakarta.servlet.http.HttpServletResponse;
       import java.io.IOException;
       import org.springframework.web.filter.OncePerRequestFilter;
       
       public class TenantFilter extends OncePerRequestFilter {
           static final ThreadLocal<String> CURRENT = new ThreadLocal<>();
       
           @Override
           protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
                   throws ServletException, IOException {
               if (request.getUserPrincipal() instanceof TenantPrincipal principal) {
                   CURRENT.set(principal.tenantId());
      -            response.setHeader("X-Tenant", principal.tenantId());
               }
      <        try {
      <            chain.doFilter(request, response);
      <        } finally {
      <            CURRENT.remove();
      <        }
      !        chain.doFilter(request, response);
           }
       }

- id: java-54
  language: java
  group: cross-file
  message: "Use a stream to select visible menu items"
  summary: "The method now returns an unmodifiable list, which MenuRenderer sorts in place."
  files:
    src/main/java/com/example/menu/Menus.java: |2
       package com.example.menu;
       
      <import java.util.ArrayList;
       import java.util.List;
      =import java.util.stream.Collectors;
       
       public class Menus {
           public static List<MenuItem> visible(List<MenuItem> items) {
      -        List<MenuItem> result = new ArrayList<>(items);
      -        result.removeIf(item -> !item.isVisible());
      -        return result;
      +        return items.stream()
      +                .filter(MenuItem::isVisible)
      !                .toList();
      =                .collect(Collectors.toCollection(ArrayList::new));
           }
       }
    src/main/java/com/example/menu/MenuRenderer.java: |2
       package com.example.menu;
       
       import java.util.Comparator;
       import java.util.List;
       
       public class MenuRenderer {
           public List<String> labels(List<MenuItem> all) {
               List<MenuItem> items = Menus.visible(all);
               items.sort(Comparator.comparingInt(MenuItem::position));
               return items.stream().map(MenuItem::label).toList();
           }
       }
