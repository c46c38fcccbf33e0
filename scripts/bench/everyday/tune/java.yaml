- id: java-02
  language: java
  group: slip
  message: "Add phone to contacts"
  summary: "The parameter is assigned to itself."
  files:
    src/main/java/crm/Contact.java: |2
       package crm;
       
       public class Contact {
           private String email;
      +    private String phone;
       
           public String getEmail() { return email; }
       
           public void setEmail(String email) {
               this.email = email;
           }
      +
      +    public String getPhone() { return phone; }
      +
      +    public void setPhone(String phone) {
      !        phone = phone;
      =        this.phone = phone;
      +    }
       }

- id: java-03
  language: java
  group: slip
  message: "Add file extension helper"
  summary: "The extension keeps the dot and never matches."
  files:
    src/main/java/media/FileTypes.java: |2
      +package media;
      +
      +import java.util.Locale;
      +import java.util.Set;
      +
      +public final class FileTypes {
      +    private static final Set<String> IMAGES = Set.of("png", "jpg", "gif");
      +
      +    public static boolean isImage(String name) {
      +        int dot = name.lastIndexOf('.');
      +        if (dot < 0) return false;
      !        String extension = name.substring(dot);
      =        String extension = name.substring(dot + 1);
      +        return IMAGES.contains(extension.toLowerCase(Locale.ROOT));
      +    }
      +}

- id: java-04
  language: java
  group: slip
  message: "Price stays by night"
  summary: "The dates are swapped, giving negative nights."
  files:
    src/main/java/hotel/Stay.java: |2
      +package hotel;
      +
      +import java.time.LocalDate;
      +import java.time.temporal.ChronoUnit;
      +
      +public record Stay(LocalDate checkIn, LocalDate checkOut) {
      +    public long nights() {
      !        return ChronoUnit.DAYS.between(checkOut, checkIn);
      =        return ChronoUnit.DAYS.between(checkIn, checkOut);
      +    }
      +
      +    public long priceCents(long nightlyCents) {
      +        return nights() * nightlyCents;
      +    }
      +}

- id: java-05
  language: java
  group: slip
  message: "Add express shipping"
  summary: "The new case falls through to the default price."
  files:
    src/main/java/shop/Shipping.java: |2
       package shop;
       
       class Shipping {
           int costCents(Method method) {
               int cost;
               switch (method) {
                   case PICKUP:
                       cost = 0;
                       break;
      +            case EXPRESS:
      +                cost = 1499;
      =                break;
                   default:
                       cost = 499;
               }
               return cost;
           }
       }

- id: java-06
  language: java
  group: slip
  message: "Report import progress"
  summary: "Integer division yields zero until completion."
  files:
    src/main/java/importer/Progress.java: |2
      +package importer;
      +
      +public record Progress(int done, int total) {
      +    public double percent() {
      +        if (total == 0) {
      +            return 100.0;
      +        }
      !        return done / total * 100.0;
      =        return 100.0 * done / total;
      +    }
      +
      +    public boolean finished() {
      +        return done >= total;
      +    }
      +}

- id: java-08
  language: java
  group: slip
  message: "Add session cache lifetime"
  summary: "Minutes are passed as seconds."
  files:
    src/main/java/auth/SessionCache.java: |2
      +package auth;
      +
      +import com.github.benmanes.caffeine.cache.Cache;
      +import com.github.benmanes.caffeine.cache.Caffeine;
      +import java.util.concurrent.TimeUnit;
      +
      +final class SessionCache {
      +    static Cache<String, Session> create(int idleMinutes) {
      +        return Caffeine.newBuilder()
      +                .maximumSize(50_000)
      !                .expireAfterAccess(idleMinutes, TimeUnit.SECONDS)
      =                .expireAfterAccess(idleMinutes, TimeUnit.MINUTES)
      +                .build();
      +    }
      +}

- id: java-13
  language: java
  group: security
  message: "Issue API keys"
  summary: "Keys come from java.util.Random."
  files:
    src/main/java/auth/ApiKeys.java: |2
      +package auth;
      +
      =import java.security.SecureRandom;
      +import java.util.HexFormat;
      +import java.util.Random;
      +
      +public class ApiKeys {
      !    private final Random source = new Random();
      =    private final Random source = new SecureRandom();
      +
      +    public String issue() {
      +        byte[] bytes = new byte[32];
      +        source.nextBytes(bytes);
      +        return HexFormat.of().formatHex(bytes);
      +    }
      +}

- id: java-14
  language: java
  group: security
  message: "Log token refreshes"
  summary: "The access token is written to the log."
  files:
    src/main/java/auth/TokenRefresher.java: |2
       package auth;
       
       import lombok.RequiredArgsConstructor;
      +import lombok.extern.slf4j.Slf4j;
       
      +@Slf4j
       @RequiredArgsConstructor
       public class TokenRefresher {
           private final OAuthClient client;
       
           public Grant refresh(Account account) {
               Grant grant = client.refresh(account.refreshToken());
      !        log.info("Refreshed token for {}: {}", account.id(), grant.accessToken());
      =        log.info("Refreshed token for {}: expires {}", account.id(), grant.expiresAt());
               return grant;
           }
       }

- id: java-15
  language: java
  group: security
  message: "Add partner connection factory"
  summary: "Host name verification accepts any host."
  files:
    src/main/java/partner/Connections.java: |2
      +package partner;
      +
      +import java.io.IOException;
      +import java.net.URL;
      +import javax.net.ssl.HttpsURLConnection;
      +
      +final class Connections {
      +    static HttpsURLConnection open(URL endpoint) throws IOException {
      +        var conn = (HttpsURLConnection) endpoint.openConnection();
      +        conn.setConnectTimeout(3_000);
      +        conn.setReadTimeout(10_000);
      !        conn.setHostnameVerifier((host, session) -> true);
      +        conn.setRequestProperty("Accept", "application/json");
      +        return conn;
      +    }
      +}

- id: java-16
  language: java
  group: reliability
  message: "Add plan gating"
  summary: "Strings are compared by reference."
  files:
    src/main/java/billing/Limits.java: |2
      +package billing;
      +
      +public class Limits {
      +    private static final String TEAM = "team";
      +
      +    public int maxProjects(Subscription subscription) {
      +        String plan = subscription.getPlanCode();
      !        if (plan == TEAM) {
      =        if (TEAM.equals(plan)) {
      +            return 100;
      +        }
      +        return 3;
      +    }
      +}

- id: java-17
  language: java
  group: reliability
  message: "Count open invoices"
  summary: "The connection and statement are never closed."
  files:
    src/main/java/billing/InvoiceStats.java: |2
      +package billing;
      +
      +import java.sql.*;
      +import javax.sql.DataSource;
      +
      +public record InvoiceStats(DataSource dataSource) {
      +    private static final String SQL = "SELECT count(*) FROM invoice WHERE paid_at IS NULL";
      +
      +    public int open() throws SQLException {
      !        Connection conn = dataSource.getConnection();
      !        ResultSet rs = conn.prepareStatement(SQL).executeQuery();
      !        return rs.next() ? rs.getInt(1) : 0;
      =        try (Connection conn = dataSource.getConnection();
      =             PreparedStatement ps = conn.prepareStatement(SQL);
      =             ResultSet rs = ps.executeQuery()) {
      =            return rs.next() ? rs.getInt(1) : 0;
      =        }
      +    }
      +}

- id: java-18
  language: java
  group: reliability
  message: "Add day lookup endpoint"
  summary: "A SimpleDateFormat is shared between request threads."
  files:
    src/main/java/web/StampController.java: |2
      +package web;
      +
      !import java.text.SimpleDateFormat;
      =import java.time.format.DateTimeFormatter;
      +import org.springframework.web.bind.annotation.*;
      +
      +@RestController
      +class StampController {
      !    private static final SimpleDateFormat DAY = new SimpleDateFormat("yyyy-MM-dd");
      =    private static final DateTimeFormatter DAY = DateTimeFormatter.ISO_DATE.withZone(java.time.ZoneOffset.UTC);
      +
      +    @GetMapping("/day")
      +    String day(@RequestParam long epochMillis) {
      !        return DAY.format(new java.util.Date(epochMillis));
      =        return DAY.format(java.time.Instant.ofEpochMilli(epochMillis));
      +    }
      +}

- id: java-19
  language: java
  group: reliability
  message: "Add book endpoint"
  summary: "An empty Optional is unwrapped."
  files:
    src/main/java/library/BookController.java: |2
       package library;
       
       import lombok.RequiredArgsConstructor;
       import org.springframework.http.ResponseEntity;
       import org.springframework.web.bind.annotation.*;
       
       @RestController
       @RequiredArgsConstructor
       class BookController {
           private final BookRepository books;
       
           @GetMapping("/books/count")
           ResponseEntity<Long> count() {
               return ResponseEntity.ok(books.count());
           }
      +
      +    @GetMapping("/books/{id}")
      +    ResponseEntity<Book> one(@PathVariable long id) {
      +        var book = books.findById(id);
      !        return ResponseEntity.ok(book.get());
      =        return ResponseEntity.of(book);
      +    }
       }

- id: java-22
  language: java
  group: reliability
  message: "List wishlist products"
  summary: "One query is made for each product id."
  files:
    src/main/java/shop/WishlistService.java: |2
      +package shop;
      +
      +import java.util.*;
      +import lombok.RequiredArgsConstructor;
      +
      +@RequiredArgsConstructor
      +public class WishlistService {
      +    private final ProductRepository productRepository;
      +
      +    public List<Product> products(Set<Long> ids) {
      +        List<Product> result = new ArrayList<>();
      !        for (Long id : ids) {
      !            productRepository.findById(id).ifPresent(result::add);
      !        }
      =        productRepository.findAllById(ids).forEach(result::add);
      +        result.sort(Comparator.comparing(Product::getName));
      +        return result;
      +    }
      +}

- id: java-24
  language: java
  group: reliability
  message: "Apply the service fee"
  summary: "The result of BigDecimal.add is discarded."
  files:
    src/main/java/shop/Bill.java: |2
       package shop;
       
       import java.math.BigDecimal;
       import java.util.List;
       
       class Bill {
      +    private static final BigDecimal FEE = new BigDecimal("1.50");
      +
           BigDecimal total(List<BigDecimal> prices) {
               BigDecimal total = prices.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
      +        if (!prices.isEmpty()) {
      !            total.add(FEE);
      =            total = total.add(FEE);
      +        }
               return total;
           }
       }

- id: java-25
  language: java
  group: removal
  message: "Move salaries under the HR path"
  summary: "The role check is removed."
  files:
    src/main/java/hr/SalaryController.java: |2
       package hr;
       
       import java.util.List;
       import lombok.RequiredArgsConstructor;
      <import org.springframework.security.access.prepost.PreAuthorize;
       import org.springframework.web.bind.annotation.*;
       
       @RestController
       @RequiredArgsConstructor
      +@RequestMapping("/hr")
      =@PreAuthorize("hasRole('HR')")
       class SalaryController {
           private final SalaryService salaries;
       
      -    @PreAuthorize("hasRole('HR')")
           @GetMapping("/salaries")
           List<Salary> all() {
               return salaries.all();
           }
       }

- id: java-26
  language: java
  group: removal
  message: "Trim category names on rename"
  summary: "The cache eviction is removed, leaving stale reads."
  files:
    src/main/java/shop/CategoryService.java: |2
       package shop;
       
       import lombok.RequiredArgsConstructor;
       import org.springframework.cache.annotation.*;
       
       @RequiredArgsConstructor
       public class CategoryService {
           private final CategoryMapper mapper;
       
           @Cacheable("categories")
           public Category get(long id) {
               return mapper.byId(id);
           }
       
      <    @CacheEvict(value = "categories", key = "#id")
           public void rename(long id, String name) {
      -        mapper.rename(id, name);
      +        mapper.rename(id, name.strip());
           }
       }

- id: java-27
  language: java
  group: removal
  message: "Pad ticket numbers"
  summary: "Synchronisation is removed from the counter."
  files:
    src/main/java/desk/TicketNumbers.java: |2
       package desk;
       
       import org.springframework.stereotype.Component;
       
       @Component
       public class TicketNumbers {
           private long last;
       
      <    public synchronized String next() {
      !    public String next() {
               last++;
      -        return "T" + last;
      +        return String.format("T%06d", last);
           }
       }

- id: java-28
  language: java
  group: cross-file
  message: "Put the recipient first in messages"
  summary: "A caller keeps the old order of two strings."
  files:
    src/main/java/sms/Sms.java: |2
       package sms;
       
       public class Sms {
           private final Gateway gateway;
       
           public Sms(Gateway gateway) {
               this.gateway = gateway;
           }
       
      -    public void send(String text, String phone) {
      +    public void send(String phone, String text) {
               gateway.submit(new Message(phone, text));
           }
       }
    src/main/java/sms/Reminders.java: |2
       package sms;
       
       import java.util.List;
       
       public record Reminders(Sms sms) {
           public void remind(List<Visit> visits) {
               for (Visit visit : visits) {
                   String text = "See you at " + visit.time();
      >            sms.send(text, visit.phone());
      =            sms.send(visit.phone(), text);
               }
           }
       }

- id: java-30
  language: java
  group: leftover
  message: "Extend retry defaults"
  summary: "Conflict markers are committed."
  files:
    src/main/java/jobs/RetryPolicy.java: |2
       package jobs;
       
       import java.time.Duration;
       
       public record RetryPolicy(int attempts, Duration pause) {
           public static RetryPolicy standard() {
      !<<<<<<< HEAD
      >        return new RetryPolicy(3, Duration.ofSeconds(2));
      !=======
      +        return new RetryPolicy(5, Duration.ofSeconds(2));
      !>>>>>>> origin/main
           }
       
           public boolean allows(int attempt) {
               return attempt <= attempts;
           }
       }
