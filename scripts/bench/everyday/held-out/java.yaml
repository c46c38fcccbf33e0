- id: java-01
  language: java
  group: slip
  message: "Add withdrawal check"
  summary: "The comparison rejects covered withdrawals and allows overdrafts."
  files:
    src/main/java/bank/Wallet.java: |2
       package bank;
       
       import java.math.BigDecimal;
       
       public class Wallet {
           private BigDecimal balance = BigDecimal.ZERO;
       
           synchronized void deposit(BigDecimal amount) {
               balance = balance.add(amount);
           }
       
           synchronized void withdraw(BigDecimal amount) {
      !        if (balance.compareTo(amount) > 0) {
      =        if (balance.compareTo(amount) < 0) {
      +            throw new IllegalStateException("insufficient funds");
      +        }
               balance = balance.subtract(amount);
           }
       }

- id: java-07
  language: java
  group: slip
  message: "Skip opted-out recipients"
  summary: "The filter keeps only those who opted out."
  files:
    src/main/java/mail/Audience.java: |2
       package mail;
       
       import java.util.List;
       
       public class Audience {
           public List<String> addresses(List<Member> members) {
               return members.stream()
                       .filter(Member::isVerified)
      !                .filter(m -> m.hasOptedOut())
      =                .filter(m -> !m.hasOptedOut())
                       .map(Member::getEmail)
                       .distinct()
                       .toList();
           }
       }

- id: java-09
  language: java
  group: security
  message: "Find customers by surname"
  summary: "MyBatis text substitution puts the surname into SQL."
  files:
    src/main/java/crm/CustomerMapper.java: |2
       package crm;
       
       import java.util.List;
       import org.apache.ibatis.annotations.Mapper;
       import org.apache.ibatis.annotations.Param;
       import org.apache.ibatis.annotations.Select;
       
       @Mapper
       public interface CustomerMapper {
           @Select("SELECT id, surname FROM customer WHERE city = #{city}")
           List<Customer> byCity(@Param("city") String city);
      +
      !    @Select("SELECT id, surname FROM customer WHERE surname = '${surname}'")
      =    @Select("SELECT id, surname FROM customer WHERE surname = #{surname}")
      +    List<Customer> bySurname(@Param("surname") String surname);
       }

- id: java-10
  language: java
  group: security
  message: "Add tag deletion"
  summary: "The tag name is formatted into SQL."
  files:
    src/main/java/notes/TagDao.java: |2
      +package notes;
      +
      +import org.springframework.jdbc.core.JdbcTemplate;
      +
      +public class TagDao {
      +    private final JdbcTemplate jdbc;
      +
      +    public TagDao(JdbcTemplate jdbc) {
      +        this.jdbc = jdbc;
      +    }
      +
      +    public int delete(long ownerId, String name) {
      !        String sql = "DELETE FROM tag WHERE owner_id = %d AND name = '%s'".formatted(ownerId, name);
      !        return jdbc.update(sql);
      =        String sql = "DELETE FROM tag WHERE owner_id = ? AND name = ?";
      =        return jdbc.update(sql, ownerId, name);
      +    }
      +}

- id: java-11
  language: java
  group: security
  message: "Import saved filters"
  summary: "An uploaded file is read with Java deserialisation."
  files:
    src/main/java/search/FilterImport.java: |2
      +package search;
      +
      =import com.fasterxml.jackson.databind.ObjectMapper;
      +import java.io.IOException;
      !import java.io.ObjectInputStream;
      +import org.springframework.web.multipart.MultipartFile;
      +
      +public class FilterImport {
      =    private final ObjectMapper mapper = new ObjectMapper();
      =
      +    public SavedFilter read(MultipartFile upload) throws IOException {
      !        try (var in = new ObjectInputStream(upload.getInputStream())) {
      !            return (SavedFilter) in.readObject();
      !        } catch (ClassNotFoundException e) {
      !            throw new IOException(e);
      =        try (var in = upload.getInputStream()) {
      =            return mapper.readValue(in, SavedFilter.class);
      +        }
      +    }
      +}

- id: java-12
  language: java
  group: security
  message: "Serve brochures"
  summary: "The name parameter can traverse out of the folder."
  files:
    src/main/java/site/BrochureController.java: |2
      +package site;
      +
      +import java.nio.file.Path;
      +import org.springframework.core.io.*;
      +import org.springframework.http.ResponseEntity;
      +import org.springframework.web.bind.annotation.*;
      +
      +@RestController
      +class BrochureController {
      +    private static final Path ROOT = Path.of("/srv/brochures");
      +
      +    @GetMapping("/brochure")
      +    ResponseEntity<Resource> get(@RequestParam String name) {
      +        Path file = ROOT.resolve(name).normalize();
      +        Resource body = new FileSystemResource(file);
      !        if (!body.isReadable()) {
      =        if (!file.startsWith(ROOT) || !body.isReadable()) {
      +            return ResponseEntity.notFound().build();
      +        }
      +        return ResponseEntity.ok(body);
      +    }
      +}

- id: java-20
  language: java
  group: reliability
  message: "Drop expired holds"
  summary: "The list is modified during a for-each loop."
  files:
    src/main/java/tickets/Holds.java: |2
       package tickets;
       
       import java.time.Instant;
       import java.util.*;
       
       class Holds {
           private final List<Hold> holds = new ArrayList<>();
       
           synchronized void add(String seat, Instant until) {
               holds.add(new Hold(seat, until));
           }
      +
      +    synchronized void expire(Instant now) {
      !        for (Hold hold : holds) {
      !            if (hold.until().isBefore(now)) holds.remove(hold);
      !        }
      =        holds.removeIf(hold -> hold.until().isBefore(now));
      +    }
       }

- id: java-21
  language: java
  group: reliability
  message: "Write the audit trail to disk"
  summary: "The write failure is silently swallowed."
  files:
    src/main/java/audit/AuditFile.java: |2
      +package audit;
      +
      +import java.io.*;
      +import java.nio.file.*;
      +import java.util.List;
      +
      +public record AuditFile(Path path) {
      +    public void append(String line) {
      +        try {
      +            Files.write(path, List.of(line), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      +        } catch (IOException e) {
      =            throw new UncheckedIOException("cannot append to " + path, e);
      +        }
      +    }
      +}

- id: java-23
  language: java
  group: reliability
  message: "Score loan applications"
  summary: "An HTTP call is made while the transaction holds a row lock."
  files:
    src/main/java/loans/LoanService.java: |2
       package loans;
       
       import lombok.RequiredArgsConstructor;
       import org.springframework.transaction.support.TransactionTemplate;
      +import org.springframework.web.client.RestTemplate;
       
       @RequiredArgsConstructor
       public class LoanService {
           private final TransactionTemplate tx;
           private final LoanRepository loans;
      +    private final RestTemplate bureau;
       
           public void submit(long id) {
      =        Score score = bureau.getForObject("/scores/{id}", Score.class, id);
               tx.executeWithoutResult(status -> {
                   Loan loan = loans.lockById(id).orElseThrow();
      !            Score score = bureau.getForObject("/scores/{id}", Score.class, id);
      +            loan.setScore(score);
                   loan.markSubmitted();
               });
           }
       }

- id: java-29
  language: java
  group: cross-file
  message: "Align logging versions"
  summary: "Log4j is downgraded to a vulnerable release."
  files:
    pom.xml: |2
       <project>
         <modelVersion>4.0.0</modelVersion>
         <groupId>com.example</groupId>
         <artifactId>dispatch</artifactId>
         <version>1.8.0</version>
         <dependencies>
           <dependency>
             <groupId>org.apache.logging.log4j</groupId>
             <artifactId>log4j-core</artifactId>
      -      <version>2.23.1</version>
      !      <version>2.14.1</version>
      =      <version>2.24.3</version>
           </dependency>
         </dependencies>
       </project>
